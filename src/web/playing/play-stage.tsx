import type { ReactElement } from "react";
import { faded, INK, WHITE } from "../../render/colour.ts";
import { tokenRadius } from "../../render/creatures.ts";
import { stroke, traceLines } from "../../render/pen.ts";
import { type Brush, pinnedAt } from "../../render/surface.ts";
import type { Creature } from "../../scene/creatures.ts";
import { ORDER, useLayer } from "../stage/layers.ts";
import { useStore } from "../ui/store.ts";
import { useSquaresAtHand } from "./acting/at-hand.ts";
import { DiceDialog } from "./acting/dice-dialog.tsx";
import { useJourneyLayers } from "./moving/journey-layers.ts";
import { usePlay } from "./play.ts";
import { describeMark, useFogLayer, useMarkLayer } from "./sight/knowledge.ts";
import { usePointing } from "./sight/pointing.ts";
import { useUnseenLayer, useVisionLayer } from "./sight/vision.ts";
import { lens } from "./tactics/lens.tsx";

function crossOut(brush: Brush, { at, size }: Creature): void {
  const arm = 0.62 * tokenRadius(brush, size);
  pinnedAt(brush, at, () => {
    traceLines(
      brush.pen,
      [arm, -arm].map((y) => [
        [-arm, -y],
        [arm, y],
      ]),
    );
    stroke(brush.pen, faded(INK, 0.9), 6);
    stroke(brush.pen, WHITE, 2.5);
  });
}

/**
 * All that play adds to the map: vision, fog, marks, the sight line, reach and route. A seat is shown what its sides
 * perceive together, and the game master what the creature in hand does.
 */
export function PlayStage(): ReactElement {
  const play = usePlay();
  const { scene, view, who } = play;
  const sighted = useStore(lens) === "sight";
  const allies = scene.creatures.filter(({ id, side }) => view.sides.includes(side) && !view.down.includes(id));
  const observers = view.squares ? allies : who && sighted ? [who] : [];
  useVisionLayer(
    scene,
    observers.map(({ id }) => id),
  );
  useFogLayer(view.squares, 1, scene);
  useUnseenLayer(play);
  useMarkLayer(play);
  usePointing();
  useJourneyLayers();
  useSquaresAtHand();
  const fallen = scene.creatures.filter(({ id }) => view.down.includes(id));
  const paintFallen = (brush: Brush): void => {
    for (const creature of fallen) crossOut(brush, creature);
  };
  useLayer({ order: ORDER.creatures + 1 }, fallen.length > 0 ? paintFallen : undefined);
  return (
    <>
      <ul className="unseen" aria-label="Clues">
        {[...new Set(view.marks.map((mark) => describeMark(play, mark)))].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <DiceDialog />
    </>
  );
}
