// Who falls, how far, and what the rules make of it. Lengths are in squares.

import { EPSILON } from "../../geometry/point.ts";
import { canStayUp, type Drop, dropFrom, hovers } from "../../referee/movement/height/drop.ts";
import { conditionsThatAre } from "../../rules/lookup.ts";
import type { Creature } from "../../scene/creatures.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Position } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { describeLength } from "../../scene/units.ts";
import { wound } from "../combat/wounds.ts";
import { requestFor, roll } from "../dice.ts";
import { changeState, current, type Draft, tell, witnessesOf } from "../draft.ts";
import type { LogEntry } from "../events.ts";
import { GAME_MASTER } from "../game.ts";
import { phrase } from "../phrases.ts";
import { putIn } from "../places.ts";
import { hasStayed } from "../positions.ts";
import { entryFor, setConditions, tellOwnSide, tellWitnesses } from "../reports.ts";
import { isDown, stanceIn, teamOf } from "../seats.ts";
import { budgetLacking, budgetsLeft, hasBudgets, pay, spend, spentBy } from "../turns.ts";
import { placeToldTo, tellingsTo } from "./witnesses.ts";

/** As `dropFrom`, for a creature that its wings do not keep up. */
export const fallFrom = (scene: Scene, creature: Creature, from: Position = creature): Drop | undefined =>
  canStayUp(scene.board.rules, creature) && !isDown(creature) ? undefined : dropFrom(scene, creature, from);

/** How many dice, or without a `die` how many points, a fall to where a creature now is deals. */
function harmOf(scene: Scene, creature: Creature, height: number): number {
  const { falling } = scene.board.rules;
  if (!falling) return 0;
  const { terrain } = stanceIn(scene, creature);
  const counted = height - (zonesAt(terrain, layers.submerges(terrain), creature.at).length > 0 ? falling.water : 0);
  return counted > falling.safe + EPSILON ? Math.min(falling.most, Math.floor(counted / falling.each + EPSILON)) : 0;
}

/** With `isDealt` false, the damage is left to the game master. */
function hurt(draft: Draft, creature: Creature, height: number, isDealt: boolean): void {
  const { board } = draft.scene;
  const harm = harmOf(draft.scene, creature, height);
  if (harm === 0) return;
  const die = board.rules.falling?.die;
  const request = die === undefined ? undefined : requestFor("fall", phrase(board, "fallRoll"), Array(harm).fill(die));
  if (!isDealt) {
    tellOwnSide(draft, "hazard", creature, "fallWouldHurt", { damage: request?.dice ?? harm });
    return;
  }
  if (draft.actor === GAME_MASTER) draft.asked.add("fall");
  const rolled = request && roll(draft, creature.id, request);
  const damage = rolled?.value ?? harm;
  const entry = { ...entryFor(draft, "hazard", creature, "fallHurts", { damage }), damage };
  tell(draft, { ...entry, ...(rolled && { rolls: [rolled] }) }, [[teamOf(creature)]]);
  wound(draft, setConditions(draft, creature, conditionsThatAre(board.rules, "lying").slice(0, 1)), damage);
}

/** It lands. A fall that is its `ownDoing` ends its movement for the turn, and wounds it outside an encounter too. */
export function fall(draft: Draft, creature: Creature, { to, height }: Drop, ownDoing = false): void {
  const { board } = draft.scene;
  const before = witnessesOf(draft, creature);
  const landed = putIn(draft, creature, to);
  if (height === 0) return;
  const after = witnessesOf(draft, landed);
  const saying = (team?: string): LogEntry =>
    entryFor(draft, "hazard", landed, team === undefined || before.includes(team) ? "fallsTo" : "fallsIntoView", {
      height: describeLength(height, board.unit),
      place: placeToldTo(draft, landed, team),
    });
  draft.sighted.delete(creature.id);
  tell(draft, saying(), ...tellingsTo(after, saying), [before, entryFor(draft, "hazard", landed, "fallsOutOfView")]);
  changeState(draft, creature.id, { takeBack: undefined });
  if (ownDoing) spend(draft, creature.id, { halted: true });
  hurt(draft, landed, height, !draft.game.rulingsOnly && (ownDoing || draft.game.encounter !== undefined));
}

export function fallIfUnheld(draft: Draft, creature: Creature, ownDoing = false): void {
  const now = current(draft, creature);
  const drop = fallFrom(draft.scene, now);
  if (drop) fall(draft, now, drop, ownDoing);
}

/**
 * After any action: whoever has lost its floor or its flight falls. One to which the scene or an edit gives an altitude
 * stays there, as if on a rope, until it is moved or placed.
 */
export function dropUnheld(draft: Draft, before: Scene): void {
  const { scene } = draft;
  for (const creature of scene === before ? [] : scene.creatures) {
    const old = before.creatureById.get(creature.id);
    if ((old === creature && scene.terrain === before.terrain) || !fallFrom(scene, creature)) continue;
    const wasHeld = old !== undefined && !fallFrom(before, old);
    const isHung = creature.altitude > 0 && creature.data.altitude !== old?.data.altitude;
    if (!isHung && (wasHeld || (creature.altitude <= 0 && !hasStayed(creature.id, before, scene))))
      fallIfUnheld(draft, creature);
  }
}

/** As its turn ends, under rules where staying up takes an action: one that has not flown pays for that, or falls. */
export function stayUpOrFall(draft: Draft, creature: Creature): void {
  const { game, scene } = draft;
  const { rules } = scene.board;
  const cost = rules.falling?.stayingUp;
  const spent = spentBy(game, creature.id);
  if (!cost || spent.flown || creature.flySpeed === 0 || hovers(rules, creature) || !hasBudgets(game, creature.id))
    return;
  const drop = dropFrom(scene, creature, creature);
  if (!drop) return;
  const canPay = budgetLacking(budgetsLeft(rules, creature, spent), cost) === undefined;
  tellWitnesses(draft, "posture", creature, canPay ? "staysUp" : "hasNotFlown");
  if (canPay) pay(draft, creature.id, cost);
  else fall(draft, creature, drop);
}
