// Moves, before they are made. Each preview runs the planning that its action will, so what it offers is accepted.

import { centreFor, type MoverQuestion } from "../../referee/movement/mover.ts";
import { type ReachAnswer, reach } from "../../referee/movement/reach.ts";
import type { NoRoute } from "../../referee/movement/route.ts";
import { type VantageAnswer, type VantagePlace, vantage } from "../../referee/movement/vantage.ts";
import { usualPace } from "../../rules/lookup.ts";
import type { Pace } from "../../rules/terms.ts";
import { heightOf } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import type { Place } from "../../scene/schema.ts";
import type { Action } from "../action-list.ts";
import { planCharge } from "../combat/plan-charge.ts";
import { whyTooTired } from "../combat/weapons.ts";
import { checkDeployment } from "../deployment.ts";
import { offerForPace } from "../movement/paces.ts";
import { type Planning, planMove, refuseRoute } from "../movement/plan.ts";
import { phrase } from "../phrases.ts";
import { heightOn } from "../positions.ts";
import { unlisted } from "../preconditions.ts";
import { type Refusal, refusalFrom } from "../refusal.ts";
import { withCreatures } from "../seats.ts";
import type { Control, OfferName, Squares } from "./view.ts";

/** `scene` is a seat's own, or for the game master the one that `knownScene` gives. */
export interface Previewing extends Planning {
  readonly turn: Control;
}

export function whyUnavailable(
  { scene, creature, turn, overrule }: Previewing,
  offered: OfferName,
): Refusal | undefined {
  if (overrule) return undefined;
  const offer = turn.offers.find(({ name }) => name === offered);
  if (!offer) return unlisted(scene.board, offered, creature.name);
  return offer.code && { code: offer.code, reason: offer.unavailable ?? "" };
}

/** Why the creature cannot move at this pace at all. */
export function whyStuck(previewing: Previewing, pace: Pace): Refusal | undefined {
  return whyUnavailable(previewing, offerForPace(previewing.scene.board.rules, pace, previewing.turn.pace));
}

/** What to ask the referee about the rest of the turn. */
export function moverQuestion({ creature, turn }: Previewing, pace: Pace): MoverQuestion {
  return { who: creature.id, pace, spent: turn.spent };
}

/** Only its own place, when it cannot move. */
export function previewReach(previewing: Previewing, pace: Pace, climb: boolean): ReachAnswer {
  const budget = whyStuck(previewing, pace) && 0;
  return reach(previewing.scene, { ...moverQuestion(previewing, pace), climb, budget });
}

export interface VantagePreview extends VantageAnswer {
  /** The move to one of the places. */
  moveTo(place: VantagePlace): Action<"move">;
}

/** With whichever of `weapons` does best. A faster pace than the turn has taken would leave no attack. */
export function previewVantage(
  previewing: Previewing,
  target: Creature,
  weapons: readonly Weapon[],
  climb: boolean,
): VantagePreview | undefined {
  const { scene: known, creature, turn } = previewing;
  const pace = turn.pace ?? usualPace(known.board.rules);
  const question = { ...moverQuestion(previewing, pace), climb };
  // The game master may ask about a foe that the creature does not perceive.
  const scene = known.creatureById.has(target.id)
    ? known
    : withCreatures(known, [...known.creatures, { ...target, ...heightOn(known.board, target) }]);
  const budget = whyStuck(previewing, pace) && 0;
  const [best] = weapons
    .filter((weapon) => !whyTooTired(scene.board, creature, weapon, 0))
    .map(({ name, kind }) => {
      const weapon = creature.weapons.length > 0 ? name : { name, kind, natural: true };
      return vantage(scene, { ...question, budget, target: target.id, weapon });
    })
    .sort((a, b) => (b.places[0]?.hitChance ?? 0) - (a.places[0]?.hitChance ?? 0));
  const moveTo = ({ at: [x, y], level, altitude }: VantagePlace): Action<"move"> => ({
    do: "move",
    who: creature.id,
    to: level === undefined ? [x, y] : { at: [x, y], level, altitude },
    pace,
    climb,
  });
  return best && { ...best, moveTo };
}

/** As much of a route's answer as a move needs. */
type Way = NoRoute | { readonly possible: true; readonly path: readonly Place[] };

export function whyNotMove(previewing: Previewing, route: Way, pace: Pace): Refusal | undefined {
  return (
    whyStuck(previewing, pace) ??
    refusalFrom(() => (route.possible ? planMove(previewing, { path: route.path }, pace) : refuseRoute(route)))
  );
}

/** Where each move is an action, how many a route takes: "2 × Stride". Nothing otherwise, or if it would be refused. */
export function previewStrides(
  previewing: Previewing,
  route: Way,
  pace: Pace,
): { readonly count: number; readonly text: string } | undefined {
  if (!route.possible || whyNotMove(previewing, route, pace)) return undefined;
  const { strides, walked } = planMove(previewing, { path: route.path }, pace);
  if (!strides) return undefined;
  const { board } = previewing.scene;
  const labelled = (offer: string): string => previewing.turn.offers.find(({ name }) => name === offer)?.label ?? offer;
  const stands = walked.mover.standing > 0 ? [labelled("stand-up")] : [];
  const action = labelled(offerForPace(board.rules, pace, undefined));
  const moves = phrase(board, "movesTaken", { count: strides.count - stands.length, action });
  return { count: strides.count, text: [...stands, moves].join(", ") };
}

export function whyNotCharge(
  previewing: Previewing,
  weapon: Weapon,
  target: Creature,
  offer = "charge",
): Refusal | undefined {
  return whyUnavailable(previewing, offer) ?? refusalFrom(() => planCharge(previewing, weapon, target));
}

/** `squares` are those of the place's level. Without them it is the game master who puts it there. */
export function whyNotPlace(previewing: Previewing, squares: Squares | undefined, place: Place): Refusal | undefined {
  const { scene, creature } = previewing;
  const deploy = (): unknown =>
    squares &&
    checkDeployment(scene, squares, creature, {
      at: centreFor(scene, creature, place, []),
      ...heightOf(scene.board, place, [], creature),
    });
  return whyUnavailable(previewing, "place") ?? refusalFrom(deploy);
}
