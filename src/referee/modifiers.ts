// Which modifiers fall on a creature, and how they and the terrain's combine.
import { memoize } from "../memoize.ts";
import type { Modifier, Selector } from "../rules/modifiers.ts";
import type { Rulebook } from "../rules/pack.ts";
import type { Body } from "../scene/creatures.ts";
import { applies, type Situation } from "./circumstance.ts";
import { signed } from "./reasons.ts";
import type { Explanation } from "./sight/pair.ts";

const listOf = memoize((modifiers: Record<string, Modifier>) => Object.values(modifiers));

/** The rulebook's own, then those of the creature's conditions, whether or not their tests hold. */
export function modifiersOf<On extends Selector>(rules: Rulebook, { conditions }: Body, on: On): Modifier<On>[] {
  let all = listOf(rules.modifiers);
  for (const name of conditions) all = all.concat(Object.values(rules.conditions[name].modifiers ?? {}));
  return all.filter((modifier, i): modifier is Modifier<On> => modifier.on === on && all.indexOf(modifier) === i);
}

export function modifiersIn<On extends Selector>(rules: Rulebook, situation: Situation, on: On): Modifier<On>[] {
  return modifiersOf(rules, situation.who.body, on).filter(
    (modifier: Modifier) =>
      applies(modifier, undefined, situation) &&
      !("unless" in modifier && modifier.unless && applies({ when: modifier.unless }, undefined, situation)),
  );
}

/** A bonus or a penalty, from terrain, cover or a modifier. */
export interface Bonus {
  readonly source: { readonly rule: string; readonly type?: string | undefined; readonly stacks?: boolean | undefined };
  readonly value: number;
}

/** Where a rule counts once, keeps the strongest of those that cite it. The rest are that rule again, and go unsaid. */
export function oncePerRule<Each extends Bonus>({ stacking }: Rulebook, bonuses: readonly Each[]): readonly Each[] {
  if (bonuses.length < 2 || stacking.sameRule === "adds") return bonuses;
  const kept = new Map<unknown, Each>();
  for (const bonus of bonuses) {
    const key = bonus.source.stacks ? bonus : bonus.source.rule;
    const rival = kept.get(key);
    if (!rival || Math.abs(bonus.value) > Math.abs(rival.value)) kept.set(key, bonus);
  }
  return [...kept.values()];
}

export interface SpokenBonus extends Bonus {
  /** Gives its reason. */
  say(): void;
}

/** Those that count: each rule once, and of a `best` type only the best bonus and the worst penalty. */
export function countedOf<Each extends Bonus>(rules: Rulebook, all: readonly Each[]): Each[] {
  return oncePerRule(rules, all).filter(({ source: { type }, value }, i, bonuses) => {
    const beats = (rival: Bonus, k: number): boolean =>
      rival.source.type === type &&
      rival.value * value > 0 &&
      (rival.value === value ? k < i : Math.abs(rival.value) > Math.abs(value));
    return type === undefined || rules.stacking.types[type] !== "best" || !bonuses.some(beats);
  });
}

/** Says each, and adds up those that count. One that loses to another of its type is said, and then that it loses. */
export function totalOf(rules: Rulebook, all: readonly SpokenBonus[], notes: Explanation): number {
  const counted = countedOf(rules, all);
  let total = 0;
  for (const bonus of oncePerRule(rules, all)) {
    bonus.say();
    if (counted.includes(bonus)) total += bonus.value;
    else notes.say("outweighed", { type: bonus.source.type, modifier: signed(bonus.value) });
  }
  return total;
}
