import * as z from "zod/mini";
import { checked } from "../../rules/faults.ts";
import { entryOf } from "../../rules/rulebook.ts";
import { skillNamed } from "../../scene/creatures.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Place } from "../../scene/schema.ts";
import { applies } from "../circumstance.ts";
import { type Answer, percent, signed, skillTitle } from "../reasons.ts";
import { isBlinded } from "../sight/blinded.ts";
import { type Notes, pairOf, takeNotes } from "../sight/pair.ts";
import { seesWithEyes } from "../sight/perceive.ts";
import { nameOf, type Stance, stanceNamed, stanceOf, subjectSchema } from "../stance.ts";
import { chanceOfAtLeast } from "./dice.ts";
import { hasShelterWithin } from "./shelter.ts";
import { oncePerRule } from "./stacking.ts";

export interface CheckQuestion {
  readonly ask?: "check";
  readonly who: string;
  readonly skill: string;
  /** What the check is aimed at, for a skill that needs eyes. */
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
}

export interface Refusal extends Answer {
  readonly possible: false;
}

export type CheckAnswer = PossibleCheck | Refusal;

function isRuledOut(scene: Scene, stance: Stance, skill: string, target: Stance, notes: Notes): boolean {
  const { board, terrain } = scene;
  const words = { who: stance.body.name, skill: skillTitle(skill) };
  if (
    board.rules.blindfight &&
    entryOf(board.rules.skills, skill)?.needsEyes &&
    !seesWithEyes(pairOf(scene, stance, target, notes))
  ) {
    notes.say("needsEyes", { ...words, what: target === stance ? "its own square" : nameOf(board, target) });
    return true;
  }
  return zonesAt(terrain, layers.forbidsCheck(terrain), stance.at).some(({ effect, piece }) => {
    if (!effect.skills.includes(skill) || !applies(effect, piece.kind, { who: stance })) return false;
    const sheltered = effect.shelterWithin !== undefined && hasShelterWithin(terrain, stance, effect.shelterWithin);
    const sentence = sheltered ? { rule: effect.rule, text: board.rules.sentences.sheltered.text } : effect;
    notes.say(sentence, { ...words, within: notes.length(effect.shelterWithin ?? 0) }, piece);
    return !sheltered;
  });
}

export function judgeCheck(
  scene: Scene,
  stance: Stance,
  skillName: string,
  aim: { target?: Stance; dc?: number } = {},
): CheckAnswer {
  const { board, terrain } = scene;
  const { blindfight, combat } = board.rules;
  const { target = stance, dc } = aim;
  const skill = skillNamed(board.rules, skillName);
  const notes = takeNotes(scene, stance, target);
  const { reasons } = notes;
  if (isRuledOut(scene, stance, skill, target, notes)) return { possible: false, reasons };

  const words = { who: stance.body.name, skill: skillTitle(skill) };
  const zones = zonesAt(terrain, layers.modifiesCheck(terrain), stance.at).filter(
    ({ effect, piece }) => effect.skills.includes(skill) && applies(effect, piece.kind, { who: stance }),
  );
  let modifier = 0;
  for (const { effect, piece } of oncePerRule(zones, (zone) => Math.abs(zone.effect.modifier))) {
    modifier += effect.modifier;
    notes.say(effect, { ...words, modifier: signed(effect.modifier) }, piece);
  }
  if (blindfight?.skills.names.includes(skill) && isBlinded(scene, stance)) {
    modifier += blindfight.skills.modifier;
    notes.say("blindedSkill", { ...words, modifier: signed(blindfight.skills.modifier) });
  }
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
  const target = to === undefined ? undefined : stanceOf(scene, to, "target", ["to"]);
  return judgeCheck(scene, stanceNamed(scene, who, ["who"]), skill, { target, dc });
}
