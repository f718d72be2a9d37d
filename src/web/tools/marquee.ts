import { type Box, boxAround } from "../../geometry/index.ts";
import type { Drag, Pointer } from "../stage/pointer.ts";
import { createStore } from "../ui/store.ts";

/** The box that is being dragged out. `SelectionMarks` paints it. */
export const marquee = createStore<Box | undefined>(undefined);

/** A drag that shows a box, and hands it to `take` when it is dropped. */
export function dragBox(from: Pointer, take: (box: Box) => void): Drag {
  return {
    move: (to) => marquee.set(boxAround([from.at, to.at])),
    cancel: () => marquee.set(undefined),
    drop(to) {
      marquee.set(undefined);
      take(boxAround([from.at, to.at]));
    },
  };
}
