// One attack on a target whose square is known.
import { clamp, EPSILON } from "../../geometry/point.ts";
import type { Concealment } from "../../rules/terms.ts";
import type { Board } from "../../scene/board.ts";
import type { Weapon } from "../../scene/creatures.ts";
import { areOnOneGround } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { armsLength, distanceOf, heightBetween } from "../distance.ts";
import { totalOf } from "../modifiers.ts";
import { type Answer, percent, signed } from "../reasons.ts";
import { type Overrides, pairOf } from "../sight/pair.ts";
import { type Perception, perceive, sight } from "../sight/perceive.ts";
import type { Stance } from "../stance.ts";
import {
  type AttackContext,
  attackContextOf,
  coverModifiers,
  creatureModifiers,
  terrainModifiers,
} from "./attack-modifiers.ts";
import type { ImpossibleAnswer } from "./check.ts";
import { chanceOfAtLeast, meanDamage, readDice, tidy } from "./dice.ts";
import type { RollMode } from "./outcome.ts";
import { rollProceduresOf } from "./procedures.ts";

export interface Strike {
  readonly attacker: Stance;
  readonly target: Stance;
  readonly weapon: Weapon;
  readonly opportunity?: boolean | undefined;
  /** It is rolled against touch Armor Class. */
  readonly touch?: boolean | undefined;
  /** What an encounter knows better than the map, as when one hides from the other. */
  readonly attackerPerceives?: Perception["concealment"] | undefined;
  readonly targetPerceives?: boolean | undefined;
  /** The ids of any others that the attacker hides from: they do not spoil its shot. */
  readonly unseenBy?: readonly string[] | undefined;
  /** The game master's word on the target's cover and concealment. It wins over all else. */
  readonly overrides?: Overrides | undefined;
  /** Which attack of the turn it is, from 1. */
  readonly nth?: number | undefined;
}

export interface PossibleStrike extends Answer {
  readonly possible: true;
  /** Without the weapon's bonus. */
  readonly attackModifier: number;
  readonly acModifier: number;
  readonly missChance: number;
  readonly damageFactor: number;
  /** The extra, beyond what the attack costs anywhere. */
  readonly staminaCost: number;
  readonly precision: boolean;
  /** The least face of the die that hits. */
  readonly needed: number;
  /** Given the right square, and with the miss chance counted. */
  readonly hitChance: number;
  /** Misses counted as none; `null` for a weapon without `damage`. */
  readonly expectedDamage: number | null;
  /** This and the rest are given under every system but d20. */
  readonly roll?: RollMode;
  /** The least face that is a critical hit. Like `needed`, it is one past the highest if none is. */
  readonly critNeeded?: number;
  /** A part of `hitChance`. */
  readonly critChance?: number;
  /** Taken off the damage, after `damageFactor`. */
  readonly resistance?: number;
  /** The ruling in a line, with the odds only if nothing was assumed. */
  readonly summary?: string;
  /** What the odds rest on that nobody gave. */
  readonly assumed?: readonly ("weapon" | "bonus" | "ac")[];
}

/**
 * The part of the difference in height that a melee weapon must reach across. On one ground, what is beyond the
 * attacker's own height; otherwise the gap between the two, which on the games' grids is that between their cubes.
 */
export function heightToReach({ rules, space }: Board, attacker: Stance, target: Stance): number {
  const rise = heightBetween(attacker, target);
  if (areOnOneGround(attacker, target)) return Math.max(0, rise - attacker.body.height);
  const { body } = attacker.feet < target.feet ? attacker : target;
  return Math.max(0, rise - (rules.cover.method === "width" ? body.height : space.topOf(body)));
}

/** How far a melee weapon must reach. */
export const reachNeeded = (board: Board, attacker: Stance, target: Stance): number =>
  board.space.withHeight(armsLength(board, attacker, target), heightToReach(board, attacker, target));

function isOutOfReach({ scene: { board }, attacker, target, weapon, notes, say }: AttackContext): boolean {
  const melee = weapon.kind === "melee";
  const distance = melee ? reachNeeded(board, attacker, target) : distanceOf(board, attacker, target);
  const limit = melee ? weapon.reach : weapon.range;
  if (distance <= limit + EPSILON) return false;
  say("outOfReach", { distance: notes.length(distance), limit: notes.length(limit) });
  return true;
}

/** The attacker's concealment from the target, ruled on once. An encounter may know better whether it is total. */
function attackersConcealment(scene: Scene, { attacker, target, targetPerceives }: Strike): () => Concealment {
  let grade: Concealment | undefined = targetPerceives === false ? "total" : undefined;
  return () => {
    grade ??= perceive(pairOf(scene, target, attacker)).concealment;
    return targetPerceives && grade === "total" ? "none" : grade;
  };
}

export function judgeAttack(scene: Scene, strike: Strike): PossibleStrike | ImpossibleAnswer {
  const { attacker, target, weapon, opportunity = false } = strike;
  const { rules } = scene.board;
  const { combat } = rules;
  const rolls = rollProceduresOf(rules);
  if (rolls) return rolls.attack(scene, strike);
  const context = attackContextOf(scene, { attacker, target, weapon, opportunity });
  const { notes, say } = context;
  const refusal: ImpossibleAnswer = { possible: false, reasons: notes.reasons };

  const terrain = terrainModifiers(context);
  const forbidding = terrain.filter(({ source }) => source.forbids);
  for (const each of forbidding) each.say();
  if (forbidding.length > 0 || isOutOfReach(context)) return refusal;

  const sighting = sight(pairOf(scene, attacker, target, notes, strike.overrides));
  if (!sighting.lineOfEffect || (weapon.kind === "gaze" && sighting.line.blocked)) {
    say("noLine");
    return refusal;
  }
  const concealment = (): Concealment =>
    strike.overrides?.concealment ?? strike.attackerPerceives ?? sighting.concealment;
  const attack = creatureModifiers(context, "attack", concealment);
  const defence = creatureModifiers(context, "defence", attackersConcealment(scene, strike));
  const both = [...attack, ...defence];
  const forbidden = both.find(({ source }) => source.forbid);
  forbidden?.say();
  if (forbidden) return refusal;
  const imprecise = creatureModifiers(context, "precision", concealment).find(({ source }) => source.forbid);
  imprecise?.say();

  const missing = both.filter(({ source }) => source.missChance !== undefined);
  for (const each of missing) each.say();
  const missChance = Math.max(0, ...missing.map(({ source }) => source.missChance ?? 0));
  if (missing.length > 1) say("worstMissChance", { chance: percent(missChance) });

  const adds = ({ source }: (typeof both)[number]): boolean => source.add !== undefined;
  const attackModifier = totalOf(rules, [...terrain, ...attack.filter(adds)], notes);
  const staminaCost = terrain.reduce((sum, { source }) => sum + (source.stamina ?? 0), 0);
  const damageFactor = terrain.reduce((product, { source }) => product * (source.damageFactor ?? 1), 1);
  let acModifier = totalOf(rules, [...coverModifiers(context, sighting), ...defence.filter(adds)], notes);
  const flatFooted = defence.find(({ source }) => source.losesDexBonus);
  if (flatFooted && target.body.dexBonus > 0) {
    flatFooted.say();
    acModifier -= target.body.dexBonus;
  }

  const ac = (strike.touch ? target.body.touchAc : target.body.ac) + acModifier;
  const bonus = weapon.bonus + attackModifier;
  // The lowest face always misses, and the highest always hits.
  const needed = clamp(Math.ceil(ac - bonus), 2, combat.die);
  const hitChance = tidy(chanceOfAtLeast(combat.die, needed) * (1 - missChance));
  say("attackOdds", { die: combat.die, bonus: signed(bonus), ac, needed, chance: percent(hitChance) });
  const expectedDamage =
    weapon.damage === undefined ? null : tidy(hitChance * meanDamage(readDice(weapon.damage), damageFactor));
  return {
    possible: true,
    attackModifier,
    acModifier,
    missChance,
    damageFactor,
    staminaCost,
    precision: !imprecise,
    needed,
    hitChance,
    expectedDamage,
    reasons: notes.reasons,
  };
}
