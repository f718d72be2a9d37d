// An attack of opportunity is offered, and the move goes on: waiting for the answer would give an unseen foe away.

import { distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { judgeAttack } from "../../referee/combat/strike.ts";
import type { Stance } from "../../referee/stance.ts";
import { inUnits } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { whyTooTired } from "../actions/weapons.ts";
import { changeEncounter, current, type Play, tell } from "../play.ts";
import { entryFor } from "../reports.ts";
import { isDown, knowerOf, mindOf, stanceIn, withoutHidden } from "../seats.ts";
import { budgetLacking, isFighting, spentBy } from "../turns.ts";

/** Whether the holder could strike with this weapon at someone who passes. */
export function threatens(stage: Scene, holder: Creature, weapon: Weapon, target: Stance): boolean {
  if (weapon.kind !== "melee") return false;
  const blow = judgeAttack(stage, { attacker: stanceIn(stage, holder), target, weapon });
  return blow.possible && !whyTooTired(stage.board, holder, weapon, blow.staminaCost);
}

/** Call it as a creature is about to leave its place for the next. On a `divisible` step, only drawing away leaves an opening. */
export function offerOpenings(play: Play, mover: Creature, next: Point, divisible: boolean): void {
  const { encounter, clock } = play.game;
  if (!encounter) return;
  const stage = withoutHidden(play.scene);
  const { rules } = stage.board;
  const costs = Object.entries(rules.actions)
    .filter(([name, { procedure = name }]) => procedure === "opportunity")
    .map(([, { cost = {} }]) => cost);
  const holders = play.scene.creatures.filter(
    (holder) =>
      isFighting(play.game, holder.id) &&
      mindOf(play.game, holder.id).perceives.includes(mover.id) &&
      costs.some((cost) => budgetLacking(rules, spentBy(play.game, holder.id), cost) === undefined) &&
      !encounter.openings.some(({ who, target }) => who === holder.id && target === mover.id) &&
      (!divisible || distanceBetween(holder.at, next) > distanceBetween(holder.at, mover.at) + EPSILON) &&
      holder.weapons.some((weapon) => threatens(stage, holder, weapon, stanceIn(stage, mover))),
  );
  if (holders.length === 0) return;
  const at = inUnits(stage.board, mover.at);
  const offered = holders.map(({ id }) => ({ who: id, target: mover.id, at, time: clock }));
  changeEncounter(play, { openings: [...encounter.openings, ...offered.sort((a, b) => (a.who < b.who ? -1 : 1))] });
}

/** After any action: an opening goes when its holder moves, or either of the two can no longer fight over it. */
export function dropLapsedOpenings(play: Play, before: Scene): void {
  const { game, scene } = play;
  const stage = withoutHidden(scene);
  const openings = game.encounter?.openings ?? [];
  const kept = openings.filter(({ who, target }) => {
    const [holder, victim] = [scene.creatureById.get(who), stage.creatureById.get(target)];
    if (!holder || !victim || isDown(holder) || isDown(victim) || holder.side === victim.side) return false;
    const strikes = (weapon: Weapon): boolean => threatens(stage, holder, weapon, stanceIn(stage, holder));
    const stays = String(holder.at) === String(before.creatureById.get(who)?.at);
    return stays && isFighting(game, who) && holder.weapons.some(strikes);
  });
  if (kept.length < openings.length) changeEncounter(play, { openings: kept });
}

/** Tells of the openings after the first `known`. */
export function tellOpenings(play: Play, known: number): void {
  for (const { who, target } of play.game.encounter?.openings.slice(known) ?? []) {
    const holder = current(play, { id: who });
    const entry = entryFor(play, "opening", holder, "opening", { target: current(play, { id: target }).name });
    tell(play, { ...entry, target }, [[knowerOf(holder)]]);
  }
}
