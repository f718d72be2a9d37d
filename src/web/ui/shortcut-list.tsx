import { Fragment, type ReactElement } from "react";
import { Keys } from "./buttons.tsx";
import { SHORTCUTS, type Shortcut } from "./shortcuts.ts";
import { Dialog } from "./surfaces.tsx";

/** Any other group follows these. */
const FIRST_GROUPS = ["Tools", "Play", "Edit", "Drawing", "View"];

const isGesture = ({ keys }: Shortcut): number => Number(/click|drag/i.test(keys[0]));

export function ShortcutList({ onClose }: { onClose: () => void }): ReactElement {
  const listed = SHORTCUTS.toSorted((a, b) => isGesture(a) - isGesture(b));
  const named = listed.map(({ group }) => group);
  const groups = [...new Set([...FIRST_GROUPS, ...named])].filter((group) => named.includes(group));
  return (
    <Dialog title="Shortcuts" className="wide" onClose={onClose}>
      <div className="shortcut-list">
        {groups.map((group) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {listed
                .filter((shortcut) => shortcut.group === group)
                .map(({ label, keys }) => (
                  <Fragment key={label}>
                    <dt>{label}</dt>
                    <dd>
                      <Keys keys={keys[0]} />
                    </dd>
                  </Fragment>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
