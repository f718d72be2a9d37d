import { type ReactElement, useMemo } from "react";
import { distanceBetween } from "../../../geometry/index.ts";
import { percent, type VantagePlace } from "../../../index.ts";
import { previewVantage, rollsToHit, weaponsOf, whyStuck } from "../../../play/index.ts";
import { type Brush, drawTurnEnd, paintOverlays, pinnedAt, WHITE } from "../../../render/index.ts";
import { usualPace } from "../../../rules/index.ts";
import {
  type Board,
  type Creature,
  describeHeight,
  describePlace,
  inSquares,
  isSameHeight,
  positionOf,
} from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { useShownLevel } from "../../stage/level.ts";
import { Button } from "../../ui/buttons.tsx";
import { useStore } from "../../ui/store.ts";
import { Panel } from "../../ui/surfaces.tsx";
import { chosenWeapon } from "../acting/aim.ts";
import { perform } from "../acting/perform.ts";
import { climbing } from "../moving/journey.ts";
import { knowsAll, previewingOf, usePlay } from "../play.ts";
import { target } from "../sight/ruling.ts";
import { assumedAcOf, spokenLength } from "../spoken.ts";
import { HeatLegend } from "./heat-legend.tsx";
import { lens } from "./lens.tsx";

const MOST_LISTED = 3;
const PERCENTS = 100;

/** The best few, no two of which are neighbours. */
function bestOf({ scale }: Board, places: readonly VantagePlace[]): VantagePlace[] {
  const best: VantagePlace[] = [];
  for (const place of places) {
    const apart = ({ at, level }: VantagePlace): boolean =>
      level !== place.level || distanceBetween(at, place.at) >= 2 * scale;
    if (best.length < MOST_LISTED && best.every(apart)) best.push(place);
  }
  return best;
}

function describe(board: Board, { hitChance, cover, cost }: VantagePlace, rulingsOnly: boolean): string {
  const odds = rulingsOnly ? "" : `${percent(hitChance)} to hit · `;
  return `${odds}${cover === "none" ? "no" : cover} cover · ${spokenLength(board, cost)}`;
}

/** The places in reach from which the creature in hand can attack the one pointed at. */
export function Vantage({ who }: { who: Creature }): ReactElement {
  const play = usePlay();
  const { scene, view, plansOn } = play;
  const { board } = scene;
  const foe = scene.creatureById.get(useStore(target) ?? "");
  const [picked, climb] = [useStore(chosenWeapon), useStore(climbing)];
  const { answer, stuck } = useMemo(() => {
    const previewing = previewingOf({ view, plansOn }, who);
    const weapons = weaponsOf(board, who, view.rulingsOnly).filter((weapon) => rollsToHit(who, weapon));
    const named = weapons.filter(({ name }) => name === picked);
    return {
      answer:
        foe && foe !== who ? previewVantage(previewing, foe, named.length > 0 ? named : weapons, climb) : undefined,
      stuck: whyStuck(previewing, previewing.turn.pace ?? usualPace(board.rules)),
    };
  }, [view, plansOn, board, who, foe, picked, climb]);
  const best = bestOf(board, answer?.places ?? []);

  const level = useShownLevel(board);
  const paint = (brush: Brush): void => {
    const isShown = (place: VantagePlace): boolean => (place.level ?? who.level.id) === level.id;
    // Of a flier's places over one cell, the best shows.
    const shown = new Map(
      (answer?.places ?? [])
        .filter(isShown)
        .reverse()
        .map((place) => [String(place.at), place]),
    );
    const cells = [...shown.values()].map(({ at, hitChance }) => ({ at, value: Math.round(PERCENTS * hitChance) }));
    paintOverlays(brush.surface, scene, [{ show: "heat", cells, cell: answer?.cell, most: PERCENTS }]);
    for (const [i, place] of best.entries())
      if (isShown(place)) pinnedAt(brush, inSquares(board, place.at), () => drawTurnEnd(brush.pen, i + 1, WHITE));
  };
  useLayer({ order: ORDER.reach - 1, restsOn: [answer, level] }, answer && paint);

  const wanting =
    foe && foe !== who ? `${who.name} has nothing to attack with.` : `Point at whom ${who.name} is to attack.`;
  const hasOdds = best.length > 0 && !view.rulingsOnly;
  const assumed = !knowsAll(play) && hasOdds && assumedAcOf(board);
  return (
    <Panel title="Vantage" className="lens" onClose={() => lens.set("sight")}>
      {hasOdds && <HeatLegend values={[5, 25, 50, 75, 95]} most={PERCENTS} unit="%" />}
      <p className="hint">
        {[answer?.reasons[0].text ?? wanting, answer && stuck?.reason, assumed].filter(Boolean).join(" ")}
      </p>
      <ol className="vantages" aria-label="Best places">
        {best.map((place, i) => {
          const position = positionOf(board, place, who.size, [], who);
          const name =
            describePlace(board, position.at, who.size) +
            (isSameHeight(who, position) ? "" : describeHeight(board, position));
          return (
            <li key={name} className="row">
              <p className="grow">
                <strong>{`${i + 1}. ${name}`}</strong>
                <span className="hint">{describe(board, place, view.rulingsOnly)}</span>
              </p>
              {answer && place.cost > 0 && (
                <Button label="Go" tip={`Move to ${name}`} onPress={() => perform(play, answer.moveTo(place))} />
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
