// An attack of opportunity is offered, and the move goes on: waiting for the answer would give an unseen foe away.

import { distanceBetween, EPSILON } from "../../geometry/point.ts";
import { judgeAttack } from "../../referee/combat/strike.ts";
import { type Stance, stand } from "../../referee/stance.ts";
import type { Rulebook } from "../../rules/pack.ts";
import type { ListedAction } from "../../rules/turn.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Creature, Weapon } from "../../scene/creatures.ts";
import { liftOf, type Position } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { changeEncounter, current, type Draft, tell } from "../draft.ts";
import { hasStayed } from "../positions.ts";
import { entryFor } from "../reports.ts";
import { creatureStateOf, isDown, stanceIn, teamOf, withoutHidden } from "../seats.ts";
import { budgetLacking, budgetsLeft, isFighting, spentBy } from "../turns.ts";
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

/** A step that is about to be taken. */
interface Leaving {
  readonly next: Position;
  readonly divisible: boolean;
}

/** The packs' reactions to a step, or else to an action. */
export const reactionsTo = ({ actions }: Rulebook, isStep: boolean): ListedAction[] =>
  Object.entries(actions).flatMap(([name, listed]) =>
    (listed.procedure ?? name) === "opportunity" && (isStep || listed.when === "acting") ? listed : [],
  );

/** Whether the rules give a holder of these `arms` the reaction, whatever it perceives and has left to spend. */
export function givesOpening(
  unhidden: Scene,
  holder: Creature,
  arms: readonly Weapon[],
  mover: Creature,
  { when, unless, trait }: ListedAction,
  leaving?: Leaving,
): boolean {
  if ((trait && !holder.traits.includes(trait)) || (unless && mover.conditions.includes(unless))) return false;
  const isExposed = (weapon: Weapon): boolean => {
    if (when === "acting") return true;
    if (!leaving) return false;
    if (when === "leaving-reach")
      return !threatens(unhidden, holder, weapon, stand(unhidden, mover, leaving.next.at, leaving.next));
    const away = (other: Position): number =>
      Math.hypot(distanceBetween(holder.at, other.at), liftOf(other) - liftOf(holder));
    return !leaving.divisible || away(leaving.next) > away(mover) + EPSILON;
  };
  return arms.some((weapon) => threatens(unhidden, holder, weapon, stanceIn(unhidden, mover)) && isExposed(weapon));
}

/** A creature shoots, or takes an action that `provokes`. */
export function provoke(draft: Draft, creature: Creature): void {
  const known = draft.game.encounter?.openings.length ?? 0;
  offerOpportunities(draft, creature);
  tellOpportunities(draft, known);
}

/** Call it as a creature is about to leave its place for the next, or to act where it stands. */
export function offerOpportunities(draft: Draft, mover: Creature, leaving?: Leaving): void {
  const { encounter, clock } = draft.game;
  if (!encounter) return;
  const unhidden = withoutHidden(draft.scene);
  const { rules } = unhidden.board;
  const reactions = reactionsTo(rules, leaving !== undefined);
  const canPay = (holder: Creature, { cost }: ListedAction): boolean =>
    budgetLacking(budgetsLeft(rules, holder, spentBy(draft.game, holder.id)), cost) === undefined;
  const holders = draft.scene.creatures.filter(
    (holder) =>
      isFighting(draft.game, holder.id) &&
      creatureStateOf(draft.game, holder.id).perceives.includes(mover.id) &&
      !encounter.openings.some(({ who, target }) => who === holder.id && target === mover.id) &&
      reactions.some(
        (listed) =>
          canPay(holder, listed) && givesOpening(unhidden, holder, armsOf(draft, holder), mover, listed, leaving),
      ),
  );
  if (holders.length === 0) return;
  const at = inUnits(unhidden.board, mover.at);
  const elevation = lengthInUnits(unhidden.board, liftOf(mover));
  const offered = holders.map(({ id }) => ({
    who: id,
    target: mover.id,
    at,
    ...(elevation !== 0 && { elevation }),
    conditions: mover.data.conditions ?? [],
    time: clock,
  }));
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
    return hasStayed(who, before, scene) && isFighting(game, who) && armsOf(draft, holder).some(strikes);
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
