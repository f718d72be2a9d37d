// Who can strike whom in melee: reach, flanking, and the foe who spoils a shot.
import { EPSILON, type Point } from "../../../geometry/point.ts";
import { conditionsThatAre } from "../../../rules/lookup.ts";
import type { Rulebook } from "../../../rules/pack.ts";
import type { Board } from "../../../scene/board.ts";
import type { Body } from "../../../scene/creatures.ts";
import { areOnOneGround } from "../../../scene/levels.ts";
import type { Scene } from "../../../scene/scene.ts";
import { stepsBetween } from "../../../scene/space/tiling.ts";
import { armsLength, heightBetween } from "../../distance.ts";
import { modifiersOf } from "../../modifiers.ts";
import { pairOf } from "../../sight/pair.ts";
import { sight } from "../../sight/perceive.ts";
import { type Stance, stanceNamed } from "../../stance.ts";
import { heightToReach, reachNeeded } from "../strike.ts";

/** Whether the two are no more than `limit` apart. Neighbours are within one square, however the grid counts. */
export const areWithin = (board: Board, a: Stance, b: Stance, limit: number): boolean =>
  (areOnOneGround(a, b)
    ? board.space.withHeight(armsLength(board, a, b), heightBetween(a, b))
    : reachNeeded(board, a, b)) <=
  limit + EPSILON;

/** Whether `reach` is the one that counts each diagonal as one square, and gets to the target so. */
function reachesDiagonally(board: Board, attacker: Stance, target: Stance, reach: number): boolean {
  const { rules, space } = board;
  if (Math.abs(reach - (rules.combat.rolls?.diagonalReach ?? Infinity)) > EPSILON) return false;
  const { cells } = space;
  const [from, to] = [space.footprintOf(attacker), space.footprintOf(target)];
  const spans = from.centres.flatMap(([x, y]) =>
    to.centres.map(([u, v]) => Math.max(Math.abs(u - x), Math.abs(v - y))),
  );
  // Only squares have diagonals. The steps rule out hexes that are further, and the radii round bases.
  const steps = stepsBetween(cells, cells.blockAt(attacker.at, attacker.size), cells.blockAt(target.at, target.size));
  const across = Math.max(steps * cells.cell, Math.min(...spans) + from.radius + to.radius);
  return space.withHeight(across, heightToReach(board, attacker, target)) <= reach + EPSILON;
}

/** Whether a melee weapon of this reach gets to the target, walls aside. */
export const reaches = (board: Board, attacker: Stance, target: Stance, reach: number): boolean =>
  reachNeeded(board, attacker, target) <= reach + EPSILON || reachesDiagonally(board, attacker, target, reach);

/** Everyone but this one who is up, and can act. */
function othersWhoCanAct(scene: Scene, { body }: Stance): Stance[] {
  return scene.creatures
    .filter(({ id, data }) => id !== body.id && (data.hp ?? 1) > 0)
    .filter(({ conditions }) => conditionsThatAre(scene.board.rules, "cannotAct", conditions).length === 0)
    .map(({ id }) => stanceNamed(scene, id, []));
}

export function enemiesWithin(scene: Scene, who: Stance, limit: number): Stance[] {
  return othersWhoCanAct(scene, who).filter(
    (other) => other.body.side !== who.body.side && areWithin(scene.board, other, who, limit),
  );
}

/** The direction of each side of a ring that a segment crosses or touches. A corner belongs to both its sides. */
function sidesMet(ring: readonly Point[], [x, y]: Point, [toX, toY]: Point): Point[] {
  const [dx, dy] = [toX - x, toY - y];
  const isOn = (share: number): boolean => share >= -EPSILON && share <= 1 + EPSILON;
  return ring.flatMap(([ax, ay], i): Point[] => {
    const [bx, by] = ring[(i + 1) % ring.length];
    const [ex, ey] = [bx - ax, by - ay];
    const cross = dx * ey - dy * ex;
    if (Math.abs(cross) < EPSILON) return [];
    const meets = isOn(((ax - x) * ey - (ay - y) * ex) / cross) && isOn(((ax - x) * dy - (ay - y) * dx) / cross);
    const length = Math.hypot(ex, ey);
    return meets ? [[ex / length, ey / length]] : [];
  });
}

/** The cosine of 120°. Sides that face further apart are opposite, on a square, a hex or a round base. */
const OPPOSITE = -0.5;

/** 1 if it is above the target's space, −1 if below, and 0 if level with any of it. */
function sideInHeight({ space }: Board, who: Stance, target: Stance): number {
  if (areOnOneGround(who, target)) return 0;
  const rise = who.feet - target.feet;
  const { body } = rise > 0 ? target : who;
  return Math.abs(rise) < space.topOf(body) + space.spacing - EPSILON ? 0 : Math.sign(rise);
}

function areOpposite(board: Board, a: Stance, b: Stance, target: Stance): boolean {
  const { space } = board;
  const upright = sideInHeight(board, a, target) * sideInHeight(board, b, target);
  if (upright > 0) return false;
  if (upright < 0 && space.overlaps(a, target) && space.overlaps(b, target)) return true;
  const sides = sidesMet(space.outlineOf(target), a.at, b.at);
  return sides.some(([x, y]) => sides.some(([u, v]) => x * u + y * v < OPPOSITE - 1e-6));
}

const cannotAttack = (rules: Rulebook, body: Body): boolean =>
  modifiersOf(rules, body, "attack").some(({ forbid, when, unless }) => forbid && !when && !unless);

/** With its longest melee weapon, or else unarmed. */
const longestReach = (rules: Rulebook, { weapons }: Body): number =>
  Math.max(rules.creature.reach, ...weapons.filter(({ kind }) => kind === "melee").map(({ reach }) => reach));

/** An ally across the target from the attacker, who could strike it too. */
export function flankingAlly(scene: Scene, attacker: Stance, target: Stance): Stance | undefined {
  const { board } = scene;
  return othersWhoCanAct(scene, attacker).find(
    (ally) =>
      ally.body.side === attacker.body.side &&
      ally.body.id !== target.body.id &&
      reaches(board, ally, target, longestReach(board.rules, ally.body)) &&
      areOpposite(board, attacker, ally, target) &&
      !cannotAttack(board.rules, ally.body) &&
      sight(pairOf(scene, ally, target)).lineOfEffect,
  );
}
