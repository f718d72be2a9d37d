import { type ReactElement, useMemo } from "react";
import { distanceBetween } from "../../../geometry/point.ts";
import { stageOf } from "../../../play/seats.ts";
import { type VantagePlace, vantage } from "../../../referee/movement/vantage.ts";
import { percent } from "../../../referee/reasons.ts";
import { WHITE } from "../../../render/colour.ts";
import { drawTurnEnd } from "../../../render/overlays/lines.ts";
import { paintOverlays } from "../../../render/overlays.ts";
import { type Brush, pinnedAt } from "../../../render/surface.ts";
import { type Board, describePlace, inSquares } from "../../../scene/board.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { Button } from "../../ui/buttons.tsx";
import { useStore } from "../../ui/store.ts";
import { Panel } from "../../ui/surfaces.tsx";
import { chosenWeapon } from "../acting/aim.ts";
import { perform } from "../acting/perform.ts";
import { climbing, moverQuestion, pace } from "../moving/journey.ts";
import { usePlay } from "../play.ts";
import { target } from "../sight/ruling.ts";
import { spokenLength } from "../spoken.ts";
import { HeatLegend } from "./heat-legend.tsx";
import { lens } from "./lens.tsx";

const MOST_LISTED = 3;
const PERCENTS = 100;

/** The best few, no two of which are neighbours. */
function bestOf({ scale }: Board, places: readonly VantagePlace[]): VantagePlace[] {
  const best: VantagePlace[] = [];
  for (const place of places) {
    const apart = ({ at }: VantagePlace): boolean => distanceBetween(at, place.at) >= 2 * scale;
    if (best.length < MOST_LISTED && best.every(apart)) best.push(place);
  }
  return best;
}

function describe(board: Board, { hitChance, cover, cost }: VantagePlace): string {
  return `${percent(hitChance)} to hit · ${cover === "none" ? "no" : cover} cover · ${spokenLength(board, cost)}`;
}

/** The places in reach from which the creature in hand can attack the one pointed at. */
export function Vantage({ who }: { who: Creature }): ReactElement {
  const play = usePlay();
  const { scene, view } = play;
  const { board } = scene;
  const foe = scene.creatureById.get(useStore(target) ?? "");
  const [picked, chosenPace, climb] = [useStore(chosenWeapon), useStore(pace), useStore(climbing)];
  const question = useMemo(
    () => ({ ...moverQuestion({ view }, who, chosenPace), climb }),
    [view, who, chosenPace, climb],
  );
  const answer = useMemo(() => {
    if (!foe || foe === who) return undefined;
    const stage = foe.data.hidden ? scene : stageOf(scene, who);
    const named = who.weapons.filter(({ name }) => name === picked);
    const answers = (named.length > 0 ? named : who.weapons).map(({ name: weapon }) =>
      vantage(stage, { ...question, target: foe.id, weapon }),
    );
    return answers.sort((a, b) => (b.places[0]?.hitChance ?? 0) - (a.places[0]?.hitChance ?? 0)).at(0);
  }, [scene, who, foe, picked, question]);
  const best = bestOf(board, answer?.places ?? []);

  const paint = (brush: Brush): void => {
    const cells = (answer?.places ?? []).map(({ at, hitChance }) => ({ at, value: Math.round(PERCENTS * hitChance) }));
    paintOverlays(brush.surface, scene, [{ show: "heat", cells, cell: answer?.cell, most: PERCENTS }]);
    for (const [i, { at }] of best.entries())
      pinnedAt(brush, inSquares(board, at), () => drawTurnEnd(brush.pen, i + 1, WHITE));
  };
  useLayer({ order: ORDER.reach - 1, restsOn: [answer] }, answer && paint);

  const go = ({ at }: VantagePlace): unknown =>
    perform(play, { do: "move", who: who.id, to: [...at], pace: question.pace, climb });
  const wanting = who.weapons.length === 0 ? `${who.name} has no weapons.` : `Point at whom ${who.name} is to attack.`;
  return (
    <Panel title="Vantage" className="lens" onClose={() => lens.set("sight")}>
      {best.length > 0 && <HeatLegend values={[5, 25, 50, 75, 95]} most={PERCENTS} unit="%" />}
      <p className="hint">{answer?.reasons[0].text ?? wanting}</p>
      <ol className="vantages" aria-label="Best places">
        {best.map((place, i) => {
          const name = describePlace(board, inSquares(board, place.at), who.size);
          return (
            <li key={name} className="row">
              <p className="grow">
                <strong>{`${i + 1}. ${name}`}</strong>
                <span className="hint">{describe(board, place)}</span>
              </p>
              {place.cost > 0 && <Button label="Go" tip={`Move to ${name}`} onPress={() => go(place)} />}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
