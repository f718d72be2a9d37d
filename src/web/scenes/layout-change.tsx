// Asks before a change of size, grid, levels or packs that would alter what is on the map.
import { type ReactElement, useEffect, useMemo } from "react";
import type { Scene } from "../../index.ts";
import { noting } from "../../rules/index.ts";
import { type Editor, useTable } from "../game-master-page/table.ts";
import { Button } from "../ui/buttons.tsx";
import { createStore, useStore } from "../ui/store.ts";
import { Dialog } from "../ui/surfaces.tsx";
import { type Layout, type LayoutPlan, planLayout } from "./layout-plan.ts";

interface LayoutChange {
  /** As on a button: "Turn the grid off". */
  readonly label: string;
  plan(scene: Scene): LayoutPlan;
}

const awaited = createStore<LayoutChange | undefined>(undefined);
const close = (): void => awaited.set(undefined);

/** Resolves to whether it was done at once. If things are in its way, it is left to the game master's answer. */
export function changeOrAsk({ edit }: Editor, label: string, plan: LayoutChange["plan"]): Promise<boolean> {
  return edit((scene) => {
    const { edit, consequences } = plan(scene);
    if (consequences.length === 0) return edit;
    awaited.set({ label, plan });
    return undefined;
  });
}

export const changeLayout = (editor: Editor, label: string, make: (scene: Scene) => Layout): Promise<boolean> =>
  changeOrAsk(editor, label, (scene) => planLayout(scene, make(scene)));

export function LayoutQuestion(): ReactElement | undefined {
  const { scene, edit } = useTable();
  const change = useStore(awaited);
  const planned = useMemo(() => change && noting([], [], () => change.plan(scene)), [scene, change]);
  useEffect(() => close, []);
  if (!change || !planned) return undefined;
  const accept = (): void => {
    close();
    edit((now) => change.plan(now).edit);
  };
  return (
    <Dialog
      title={`${change.label}?`}
      className="report"
      onClose={close}
      footer={<Button label="Cancel" onPress={close} />}
      submit={{ label: change.label, autoFocus: true, onPress: accept }}
    >
      <ul className="stack">
        {planned.consequences.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <p className="hint">One Undo takes it all back.</p>
    </Dialog>
  );
}
