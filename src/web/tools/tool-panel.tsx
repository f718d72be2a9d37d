// The panel beside the toolbar. Its list folds away, as on a tablet it would cover a third of the map.
import { ChevronDown, ChevronUp } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { select } from "../game-master-page/selection.ts";
import { focusStage } from "../stage/stage.tsx";
import { IconButton } from "../ui/buttons.tsx";
import { createStore, useStore } from "../ui/store.ts";
import { Panel } from "../ui/surfaces.tsx";

const listShown = createStore(true);
export const narrow = matchMedia("(max-width: 1200px)");

export const useListShown = (): boolean => useStore(listShown);

/** Goes back to the map, ready to use what was chosen. */
export function chosenFromList(): void {
  if (narrow.matches) listShown.set(false);
  // After the list has finished taking the focus for itself.
  requestAnimationFrame(() => {
    if (document.activeElement?.matches("body, .choices, .choice, .search input")) focusStage();
  });
}

export function ToolPanel({
  title,
  label,
  badge,
  children,
}: {
  title: string;
  label: string;
  badge: ReactNode;
  children: ReactNode;
}): ReactElement {
  const shown = useListShown();
  useEffect(() => {
    select({});
    if (narrow.matches) listShown.set(true);
  }, []);
  const toggle = (
    <IconButton
      icon={shown ? ChevronUp : ChevronDown}
      label={shown ? "Hide the list" : "Show the list"}
      onPress={() => listShown.set(!shown)}
    />
  );
  return (
    <Panel title={title} label={label} badge={badge} actions={toggle}>
      {children}
    </Panel>
  );
}
