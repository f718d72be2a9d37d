import { type ReactElement, useEffect } from "react";
import { HELD } from "../connection/index.ts";
import { useShownLevel } from "../stage/level.ts";
import { useStore } from "../ui/store.ts";
import { withdraw } from "../ui/toasts.tsx";
import { useCellsAtHand } from "./acting/at-hand.ts";
import { DiceDialog } from "./acting/dice-dialog.tsx";
import { useGlides } from "./moving/glide.ts";
import { useJourneyLayers } from "./moving/journey-layers.ts";
import { usePlay } from "./play.ts";
import { describeMark, useFogLayer, useMarkLayer } from "./sight/knowledge.ts";
import { usePointing } from "./sight/pointing.ts";
import { useUnseenLayer, useVisionLayer } from "./sight/vision.ts";
import { lens } from "./tactics/lens.tsx";
import { useTokenMarks } from "./turns/token-marks.ts";

/**
 * All that play adds to the map: vision, fog, marks, the sight line, reach and route. A seat is shown what its sides
 * perceive together, and the game master what the creature in hand does.
 */
export function PlayStage(): ReactElement {
  const play = usePlay();
  const { scene, view, who, stalled } = play;
  const sighted = useStore(lens) === "sight";
  const allies = scene.creatures.filter(({ id, side }) => view.sides.includes(side) && !view.down.includes(id));
  const observers = view.squares ? allies : who && sighted && !view.down.includes(who.id) ? [who] : [];
  useVisionLayer(
    scene,
    observers.map(({ id }) => id),
    view,
  );
  useFogLayer(view, useShownLevel(scene.board));
  useUnseenLayer(play);
  useMarkLayer(play);
  usePointing();
  useJourneyLayers();
  useGlides(play);
  useCellsAtHand();
  useTokenMarks(play);
  useEffect(() => {
    if (!stalled) withdraw(HELD);
  }, [stalled]);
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
