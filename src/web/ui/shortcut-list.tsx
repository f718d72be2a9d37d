import { Fragment, type ReactElement } from "react";
import { Keys } from "./buttons.tsx";
import { SHORTCUTS } from "./shortcuts.ts";
import { Dialog } from "./surfaces.tsx";

export function ShortcutList({ onClose }: { onClose: () => void }): ReactElement {
  const groups = [...new Set(SHORTCUTS.map(({ group }) => group))];
  return (
    <Dialog title="Shortcuts" className="wide" onClose={onClose}>
      <div className="shortcut-list">
        {groups.map((group) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {SHORTCUTS.filter((shortcut) => shortcut.group === group).map(({ label, keys }) => (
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
