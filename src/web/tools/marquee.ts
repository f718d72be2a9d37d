import { type Box, boxAround, type Point } from "../../geometry/point.ts";
import type { Drag, Pointer } from "../stage/pointer.ts";
import { createStore } from "../ui/store.ts";

/** The box that is being dragged out. `SelectionMarks` paints it. */
export const marquee = createStore<Box | undefined>(undefined);

const spanning = (a: Point, b: Point): Box => boxAround([a, b]);

/** A drag that shows a box, and hands it to `take` when it is dropped. */
export function dragBox(from: Pointer, take: (box: Box) => void, boxBetween = spanning): Drag {
  return {
    move: (to) => marquee.set(boxBetween(from.at, to.at)),
    cancel: () => marquee.set(undefined),
    drop(to) {
      marquee.set(undefined);
      take(boxBetween(from.at, to.at));
    },
  };
}
