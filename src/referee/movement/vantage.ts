import * as z from "zod/mini";
import { checked } from "../../rules/faults.ts";
import { coverRank } from "../../rules/lookup.ts";
import type { Rulebook } from "../../rules/pack.ts";
import { CONCEALMENTS, type Concealment, type Cover } from "../../rules/terms.ts";
import { lengthInUnits } from "../../scene/board.ts";
import { isSupported } from "../../scene/floors.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place, WeaponData } from "../../scene/schema.ts";
import { describeLength } from "../../scene/units.ts";
import { weaponChoiceSchema, weaponOf } from "../combat/attack.ts";
import { judgeAttack } from "../combat/strike.ts";
import { type Answer, percent, say } from "../reasons.ts";
import { pairOf } from "../sight/pair.ts";
import { sight } from "../sight/perceive.ts";
import { nameOf, stanceOf, stand, subjectSchema } from "../stance.ts";
import { describePosition } from "./answer-places.ts";
import { airPlacesFor } from "./height/air-places.ts";
import { placesInReach } from "./height/ways.ts";
import { moverOf } from "./mover.ts";
import { listedPlaces, type ReachedCell, type ReachQuestion, reachFields } from "./reach.ts";
import { refusedBy } from "./step.ts";

export interface VantageQuestion extends Omit<ReachQuestion, "ask"> {
  readonly ask?: "vantage";
  /** A creature's id, or a place. */
  readonly target: Place;
  /** One of the mover's weapons by name, or a weapon. By default its first. */
  readonly weapon?: string | WeaponData | undefined;
}

export interface VantagePlace extends ReachedCell {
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

type Odds = Omit<VantagePlace, "at">;

function betterFirst(rules: Rulebook, a: Odds, b: Odds): number {
  return (
    b.hitChance - a.hitChance ||
    coverRank(rules, b.cover) - coverRank(rules, a.cover) ||
    CONCEALMENTS.indexOf(b.concealment) - CONCEALMENTS.indexOf(a.concealment) ||
    a.cost - b.cost
  );
}

/** The places in reach from which a creature can attack a target, best first. */
export function vantage(scene: Scene, question: VantageQuestion): VantageAnswer {
  const { board } = scene;
  const asked = checked(questionSchema, question);
  const mover = moverOf(scene, asked, asked.budget);
  const { body } = mover;
  const target = stanceOf(scene, asked.target, "target", ["target"], mover.level);
  const watcher = stanceOf(scene, asked.target, "observer", ["target"], mover.level);
  const weapon = weaponOf(board, body, asked.weapon, ["weapon"]);
  const air = mover.flies ? airPlacesFor(mover, target, weapon) : undefined;
  const inReach = placesInReach(mover, refusedBy(asked.climb), air);
  const judged = inReach.flatMap(({ position, cost }) => {
    if (air && !air.isTried(position) && !isSupported(scene, position)) return [];
    const attacker = stand(scene, body, position.at, position);
    const strike = judgeAttack(scene, { attacker, target, weapon });
    if (!strike.possible) return [];
    const { cover, concealment } = sight(pairOf(scene, watcher, attacker));
    const { hitChance, expectedDamage } = strike;
    return [{ position, odds: { cost: lengthInUnits(board, cost()), hitChance, expectedDamage, cover, concealment } }];
  });
  judged.sort((a, b) => betterFirst(board.rules, a.odds, b.odds));
  const listed = listedPlaces(
    mover,
    judged.map(({ position }) => position),
  );
  const places = listed.map((place, i): VantagePlace => ({ ...place, ...judged[i].odds }));

  const [best] = places;
  const words = { who: body.name, target: nameOf(board, target), weapon: weapon.name };
  const reasons = [say(board, "vantageCount", { ...words, count: places.length, all: inReach.length })];
  if (best) {
    const place = describePosition(mover, judged[0].position);
    const cost = describeLength(best.cost / board.scale, board.unit);
    reasons.push(
      say(board, "vantageBest", { ...words, place, cost, chance: percent(best.hitChance), cover: best.cover }),
    );
  }
  return { places, cell: lengthInUnits(board, board.space.placesFor(body).spacing), reasons };
}
