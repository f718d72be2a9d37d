import * as z from "zod/mini";
import { checked } from "../../rules/faults.ts";
import type { Rulebook } from "../../rules/pack.ts";
import { entryOf } from "../../rules/rulebook.ts";
import type { Cover } from "../../rules/terms.ts";
import { skillNamed } from "../../scene/creatures.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import { applies } from "../circumstance.ts";
import { modifiersIn, totalOf } from "../modifiers.ts";
import { type Answer, percent, signed, skillTitle } from "../reasons.ts";
import { isBlinded } from "../sight/blinded.ts";
import { type Explanation, pairOf, startExplanation } from "../sight/pair.ts";
import { perceive, seesWithEyes } from "../sight/perceive.ts";
import { nameOf, type Stance, stanceNamed, stanceOf, subjectSchema } from "../stance.ts";
import { chanceOfAtLeast } from "./dice.ts";
import { hasHidingPlaceWithin } from "./hiding-place.ts";
import type { Degree, RollMode } from "./outcome.ts";
import { rollProceduresOf } from "./procedures.ts";

export interface CheckQuestion {
  readonly ask?: "check";
  readonly who: string;
  readonly skill: string;
  /** What the check is aimed at, for a skill that needs eyes. For a save, where the danger comes from. */
  readonly to?: Place;
  /** Given a DC, the answer has the chance to pass. */
  readonly dc?: number;
}

export interface PossibleCheck extends Answer {
  readonly possible: true;
  /** From the situation alone. */
  readonly modifier: number;
  /** The creature's own. */
  readonly bonus: number;
  readonly chance?: number;
  /** This and `passive` are given under every system but d20. */
  readonly roll?: RollMode;
  /** The score without a roll: a passive check, or the skill's DC. */
  readonly passive?: number;
  /** Given a DC, under a system with degrees of success: the chance of each. */
  readonly degrees?: Readonly<Record<Degree, number>>;
}

export interface ImpossibleAnswer extends Answer {
  readonly possible: false;
}

export type CheckAnswer = PossibleCheck | ImpossibleAnswer;

export interface CheckAim {
  readonly target?: Stance | undefined;
  readonly dc?: number | undefined;
  /** The roller's cover, if the encounter knows better than the map. */
  readonly cover?: Cover | undefined;
  /** It is made by listening, even if the skill needs eyes. */
  readonly byEar?: boolean;
}

/** What sentences call a skill or a save. */
export const titleOf = ({ skills }: Rulebook, skill: string): string =>
  entryOf(skills, skill)?.save ?? skillTitle(skill);

function terrainForbids({ board }: Scene, stance: Stance, skill: string, notes: Explanation): boolean {
  const { terrain } = stance;
  const words = { who: stance.body.name, skill: skillTitle(skill) };
  return zonesAt(terrain, layers.forbidsCheck(terrain), stance.at).some(({ effect, piece }) => {
    if (!effect.skills.includes(skill) || !applies(effect, piece.kind, { who: stance })) return false;
    const sheltered = effect.shelterWithin !== undefined && hasHidingPlaceWithin(terrain, stance, effect.shelterWithin);
    const sentence = sheltered ? { rule: effect.rule, text: board.rules.sentences.sheltered.text } : effect;
    notes.say(sentence, { ...words, within: notes.length(effect.shelterWithin ?? 0) }, piece);
    return !sheltered;
  });
}

export function judgeCheck(scene: Scene, stance: Stance, skillName: string, aim: CheckAim = {}): CheckAnswer {
  const { board } = scene;
  const { terrain } = stance;
  const { combat } = board.rules;
  const { target = stance, dc } = aim;
  const skill = skillNamed(board.rules, skillName);
  const notes = startExplanation(scene, stance, target);
  const { reasons } = notes;
  const words = { who: stance.body.name, skill: titleOf(board.rules, skill) };
  const rolls = rollProceduresOf(board.rules);
  const situation = {
    who: stance,
    other: aim.target,
    skill: { name: skill, needsEyes: !aim.byEar && entryOf(board.rules.skills, skill)?.needsEyes === true },
    isBlinded: () => isBlinded(scene, stance),
    seesOther: () => seesWithEyes(pairOf(scene, stance, target, notes)),
    otherConcealment: () => perceive(pairOf(scene, stance, target)).concealment,
    passes: rolls?.tests({ scene, who: stance, other: target }),
  };
  const own = modifiersIn(board.rules, situation, "check").map((source) => {
    const value = source.add ?? 0;
    const what = target === stance ? `its own ${board.space.cells.names[0]}` : nameOf(board, target);
    return { source, value, say: () => notes.say(source, { ...words, what, modifier: signed(value) }) };
  });
  const forbidding = own.find(({ source }) => source.forbid);
  forbidding?.say();
  if (forbidding || terrainForbids(scene, stance, skill, notes)) return { possible: false, reasons };

  const ofTerrain = zonesAt(terrain, layers.modifiesCheck(terrain), stance.at)
    .filter(({ effect, piece }) => effect.skills.includes(skill) && applies(effect, piece.kind, { who: stance }))
    .map(({ effect, piece }) => ({
      source: effect,
      value: effect.modifier,
      say: () => notes.say(effect, { ...words, modifier: signed(effect.modifier) }, piece),
    }));
  if (rolls) return rolls.check(scene, { stance, skill, aim, ofTerrain, own, notes });
  const modifier = totalOf(board.rules, [...ofTerrain, ...own], notes);
  if (reasons.length === 0) notes.say("plainCheck", words);

  const bonus = stance.body.skills.get(skill) ?? 0;
  if (dc === undefined) return { possible: true, modifier, bonus, reasons };
  const chance = chanceOfAtLeast(combat.die, dc - bonus - modifier);
  notes.say("checkOdds", { die: combat.die, bonus: signed(bonus + modifier), dc, chance: percent(chance) });
  return { possible: true, modifier, bonus, chance, reasons };
}

const questionSchema = z.strictObject({
  ask: z.optional(z.literal("check")),
  who: z.string(),
  skill: z.string().check(z.minLength(1)),
  to: z.optional(subjectSchema),
  dc: z.optional(z.number()),
});

/** Whether a creature can try a skill where it stands, and at what modifier. */
export function check(scene: Scene, question: CheckQuestion): CheckAnswer {
  const { who, skill, to, dc } = checked(questionSchema, question);
  const stance = stanceNamed(scene, who, ["who"]);
  const target = to === undefined ? undefined : stanceOf(scene, to, "target", ["to"], stance.level);
  return judgeCheck(scene, stance, skill, { target, dc });
}
