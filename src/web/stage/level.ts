// Which level the stage shows. A flat scene has one, which is always shown.
import type { Board, Level } from "../../scene/index.ts";
import { createStore, useStore } from "../ui/store.ts";

/** By id, so that it outlasts a change to the board. Layers may `watch` it. */
export const chosenLevel = createStore<string | undefined>(undefined);

export const showLevel = ({ id }: Pick<Level, "id">): void => chosenLevel.set(id);

/** The chosen level, or while the board has none such, the one nearest to elevation 0. */
export function shownLevel({ levels }: Board): Level {
  return (
    levels.find(({ id }) => id === chosenLevel.get()) ??
    levels.reduce((best, level) => (Math.abs(level.elevation) <= Math.abs(best.elevation) ? level : best))
  );
}

export function useShownLevel(board: Board): Level {
  useStore(chosenLevel);
  return shownLevel(board);
}
