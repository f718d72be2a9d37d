// Moving through other creatures' spaces.
import { type Area, areaOf, disc, polygon } from "../../../geometry/area.ts";
import { EPSILON } from "../../../geometry/point.ts";
import { conditionsThatAre } from "../../../rules/lookup.ts";
import type { Rulebook } from "../../../rules/pack.ts";
import type { Pace } from "../../../rules/terms.ts";
import type { Board } from "../../../scene/board.ts";
import type { Body, Creature } from "../../../scene/creatures.ts";
import { modesOf } from "../procedures.ts";

/** 0 for Tiny, 1 for Small, 2 for Medium, and one more for each further square. */
function sizeRank({ size, traits }: Body): number {
  if (size <= 0.5 + EPSILON) return 0;
  return size < 1 - EPSILON || traits.includes("small") ? 1 : Math.max(2, Math.round(size) + 1);
}

const isHelpless = (rules: Rulebook, { data, conditions }: Creature): boolean =>
  (data.hp ?? 1) <= 0 || conditionsThatAre(rules, "cannotAct", conditions).length > 0;

/** What another's space multiplies a move by: `Infinity` if it cannot be passed. */
export function passageThrough(rules: Rulebook, body: Body, pace: Pace, other: Creature): number {
  const { passing, paces } = modesOf(rules);
  const { ally, down, tiny, asTiny, otherSize, sizesApart } = passing;
  const ways = [
    other.side === body.side && ally,
    isHelpless(rules, other) && down,
    sizeRank(other) === 0 && tiny,
    sizeRank(body) === 0 && asTiny,
    Math.abs(sizeRank(body) - sizeRank(other)) >= sizesApart && otherSize,
    paces[pace]?.through,
  ];
  return Math.min(...ways.map((multiplier) => multiplier || Infinity));
}

/** Where a mover is in another's space: the other's cells, or on a gridless table wherever the two bases overlap. */
export function spaceShared({ space }: Board, body: Creature, other: Creature): Area {
  const radius = space.edgeOf(body) + space.edgeOf(other);
  return areaOf([radius > 0 ? disc(other.at, radius) : polygon([space.outlineOf(other)])]);
}
