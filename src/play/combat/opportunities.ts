// An attack of opportunity is offered, and the move goes on: waiting for the answer would give an unseen foe away.

import { distanceBetween, EPSILON, type Point } from "../../geometry/point.ts";
import { judgeAttack } from "../../referee/combat/strike.ts";
import type { Stance } from "../../referee/stance.ts";
import { inUnits } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { changeEncounter, current, type Draft, tell } from "../draft.ts";
import { entryFor } from "../reports.ts";
import { creatureStateOf, isDown, stanceIn, teamOf, withoutHidden } from "../seats.ts";
import { budgetLacking, isFighting, spentBy } from "../turns.ts";
import { weaponsOf, whyTooTired } from "./weapons.ts";

/** Bare hands threaten nobody. */
const armsOf = ({ game, scene }: Draft, holder: Creature): readonly Weapon[] =>
  game.rulingsOnly ? weaponsOf(scene.board, holder, true) : holder.weapons;

/** Whether the holder could strike with this weapon at someone who passes. */
export function threatens(unhidden: Scene, holder: Creature, weapon: Weapon, target: Stance): boolean {
  if (weapon.kind !== "melee") return false;
  const made = judgeAttack(unhidden, { attacker: stanceIn(unhidden, holder), target, weapon });
  return made.possible && !whyTooTired(unhidden.board, holder, weapon, made.staminaCost);
}

/**
 * Call it as a creature is about to leave its place for the next. On a `divisible` step, only drawing away leaves an
 * opening.
 */
export function offerOpportunities(draft: Draft, mover: Creature, next: Point, divisible: boolean): void {
  const { encounter, clock } = draft.game;
  if (!encounter) return;
  const unhidden = withoutHidden(draft.scene);
  const { rules } = unhidden.board;
  const costs = Object.entries(rules.actions)
    .filter(([name, { procedure = name }]) => procedure === "opportunity")
    .map(([, { cost = {} }]) => cost);
  const holders = draft.scene.creatures.filter(
    (holder) =>
      isFighting(draft.game, holder.id) &&
      creatureStateOf(draft.game, holder.id).perceives.includes(mover.id) &&
      costs.some((cost) => budgetLacking(rules, spentBy(draft.game, holder.id), cost) === undefined) &&
      !encounter.openings.some(({ who, target }) => who === holder.id && target === mover.id) &&
      (!divisible || distanceBetween(holder.at, next) > distanceBetween(holder.at, mover.at) + EPSILON) &&
      armsOf(draft, holder).some((weapon) => threatens(unhidden, holder, weapon, stanceIn(unhidden, mover))),
  );
  if (holders.length === 0) return;
  const at = inUnits(unhidden.board, mover.at);
  const offered = holders.map(({ id }) => ({ who: id, target: mover.id, at, time: clock }));
  changeEncounter(draft, { openings: [...encounter.openings, ...offered.sort((a, b) => (a.who < b.who ? -1 : 1))] });
}

/** After any action: an opening goes when its holder moves, or either of the two can no longer fight over it. */
export function dropLapsedOpportunities(draft: Draft, before: Scene): void {
  const { game, scene } = draft;
  const unhidden = withoutHidden(scene);
  const openings = game.encounter?.openings ?? [];
  const kept = openings.filter(({ who, target }) => {
    const [holder, victim] = [scene.creatureById.get(who), unhidden.creatureById.get(target)];
    if (!holder || !victim || isDown(holder) || isDown(victim) || holder.side === victim.side) return false;
    const strikes = (weapon: Weapon): boolean => threatens(unhidden, holder, weapon, stanceIn(unhidden, holder));
    const stays = String(holder.at) === String(before.creatureById.get(who)?.at);
    return stays && isFighting(game, who) && armsOf(draft, holder).some(strikes);
  });
  if (kept.length < openings.length) changeEncounter(draft, { openings: kept });
}

/** Tells of the openings after the first `known`. */
export function tellOpportunities(draft: Draft, known: number): void {
  for (const { who, target } of draft.game.encounter?.openings.slice(known) ?? []) {
    const holder = current(draft, { id: who });
    const entry = entryFor(draft, "opening", holder, "opening", { target: current(draft, { id: target }).name });
    tell(draft, { ...entry, target }, [[teamOf(holder)]]);
  }
}
