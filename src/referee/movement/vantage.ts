import * as z from "zod/mini";
import { boxHolds, type Point } from "../../geometry/point.ts";
import { checked } from "../../rules/faults.ts";
import { CONCEALMENTS, COVERS, type Concealment, type Cover } from "../../rules/terms.ts";
import { describePlace, inSquares, inUnits, lengthInUnits } from "../../scene/board.ts";
import { centreOf } from "../../scene/grid.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place, WeaponData } from "../../scene/schema.ts";
import { describeLength } from "../../scene/units.ts";
import { weaponChoiceSchema, weaponOf } from "../combat/attack.ts";
import { judgeAttack } from "../combat/strike.ts";
import { type Answer, percent, say } from "../reasons.ts";
import { placesFor } from "../sight/exposure.ts";
import { pairOf } from "../sight/pair.ts";
import { sight } from "../sight/perceive.ts";
import { boxInRange } from "../sight/view.ts";
import { nameOf, stanceOf, stand, subjectSchema } from "../stance.ts";
import { gridReach } from "./grid/reach.ts";
import { reachTest } from "./gridless/reach.ts";
import { gridlessRoute } from "./gridless/route.ts";
import { type Mover, moverOf } from "./mover.ts";
import { type ReachQuestion, reachFields } from "./reach.ts";
import { refusedBy } from "./step.ts";
import { costOf, walk } from "./walk.ts";

export interface VantageQuestion extends Omit<ReachQuestion, "ask"> {
  readonly ask?: "vantage";
  /** A creature's id, or a place. */
  readonly target: Place;
  /** One of the mover's weapons by name, or a weapon. By default its first. */
  readonly weapon?: string | WeaponData | undefined;
}

export interface VantagePlace {
  readonly at: Point;
  /** Of getting there. */
  readonly cost: number;
  readonly hitChance: number;
  readonly expectedDamage: number | null;
  /** What the attacker has there, from the target. */
  readonly cover: Cover;
  readonly concealment: Concealment;
}

export interface VantageAnswer extends Answer {
  /** The best odds first; then the best cover, the best concealment and the least cost. */
  readonly places: readonly VantagePlace[];
  /** How far apart the places that were tried lie: the grid's cell, or half a square. */
  readonly cell: number;
}

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("vantage")),
  ...reachFields,
  target: subjectSchema,
  weapon: z.optional(weaponChoiceSchema),
});

/** Each place in reach. Gridless, its cost takes a search of its own, so it is left until asked for. */
function placesInReach(mover: Mover, refused: number): { at: Point; cost: () => number }[] {
  const { scene, body, start, gait } = mover;
  const { grid } = scene.board;
  const places: ReturnType<typeof placesInReach> = [];
  if (grid) {
    gridReach(mover, refused, (cell, cost) => {
      const block = { column: cell % grid.columns, row: Math.floor(cell / grid.columns), span: gait.width };
      places.push({ at: centreOf(grid, block), cost: () => cost });
    });
    return places;
  }
  const { holds, range } = reachTest(mover, refused);
  const box = boxInRange(scene.terrain, start, range);
  const lattice = placesFor(scene.board, body);
  const [first, last] = [lattice.nearest([box.left, box.top]), lattice.nearest([box.right, box.bottom])];
  places.push({ at: start, cost: () => 0 });
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      const at = lattice.centreOf(column, row);
      if (!boxHolds(box, at[0], at[1]) || (at[0] === start[0] && at[1] === start[1]) || !holds(at)) continue;
      places.push({ at, cost: () => costOf(walk(mover, gridlessRoute(mover, [at], refused) ?? [at])) });
    }
  }
  return places;
}

function betterFirst(a: VantagePlace, b: VantagePlace): number {
  return (
    b.hitChance - a.hitChance ||
    COVERS.indexOf(b.cover) - COVERS.indexOf(a.cover) ||
    CONCEALMENTS.indexOf(b.concealment) - CONCEALMENTS.indexOf(a.concealment) ||
    a.cost - b.cost
  );
}

/** The places in reach from which a creature can attack a target, best first. */
export function vantage(scene: Scene, question: VantageQuestion): VantageAnswer {
  const { board, terrain } = scene;
  const asked = checked(questionSchema, question);
  const mover = moverOf(scene, asked, asked.budget);
  const { body } = mover;
  const target = stanceOf(scene, asked.target, "target", ["target"]);
  const watcher = stanceOf(scene, asked.target, "observer", ["target"]);
  const weapon = weaponOf(board, body, asked.weapon, ["weapon"]);
  const inReach = placesInReach(mover, refusedBy(asked.climb));
  const places = inReach.flatMap(({ at, cost }): VantagePlace[] => {
    const attacker = stand(terrain, body, at);
    const strike = judgeAttack(scene, { attacker, target, weapon });
    if (!strike.possible) return [];
    const { cover, concealment } = sight(pairOf(scene, watcher, attacker));
    const { hitChance, expectedDamage } = strike;
    return [
      { at: inUnits(board, at), cost: lengthInUnits(board, cost()), hitChance, expectedDamage, cover, concealment },
    ];
  });

  const [best] = places.sort(betterFirst);
  const words = { who: body.name, target: nameOf(board, target), weapon: weapon.name };
  const reasons = [say(board, "vantageCount", { ...words, count: places.length, all: inReach.length })];
  if (best) {
    const place = describePlace(board, inSquares(board, best.at), body.size);
    const cost = describeLength(best.cost / board.scale, board.unit);
    reasons.push(
      say(board, "vantageBest", { ...words, place, cost, chance: percent(best.hitChance), cover: best.cover }),
    );
  }
  return { places, cell: lengthInUnits(board, board.space.placesFor(body).spacing), reasons };
}
