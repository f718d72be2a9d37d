// Checks, saves and listening under `combat.rolls`.
import { coverGrades } from "../../../rules/lookup.ts";
import type { Modifier } from "../../../rules/modifiers.ts";
import type { Rulebook } from "../../../rules/pack.ts";
import { entryOf } from "../../../rules/rulebook.ts";
import type { Cover } from "../../../rules/terms.ts";
import { skillNamed } from "../../../scene/creatures.ts";
import type { Scene } from "../../../scene/scene.ts";
import { type SpokenBonus, totalOf } from "../../modifiers.ts";
import { percent, signed, skillTitle } from "../../reasons.ts";
import { type Explanation, pairOf, startExplanation } from "../../sight/pair.ts";
import { coverOf } from "../../sight/perceive.ts";
import { sightlineOf } from "../../sight/sightline.ts";
import type { Stance } from "../../stance.ts";
import { type CheckAim, type CheckAnswer, judgeCheck, titleOf } from "../check.ts";
import { isUnhearable, type ListenAnswer } from "../listen.ts";
import { chanceThat, DEGREES, type Degree, degreeOf, isSuccess } from "../outcome.ts";
import { rollModeOf, withRoll } from "./advantage.ts";
import { note, sentenceOf } from "./sentences.ts";

/** What a grade of cover adds to each save and skill. Total cover counts as the best grade. */
export function bonusesOfCover(rules: Rulebook, cover: Cover): Readonly<Record<string, number>> {
  const { saves, stealth } = gradeOf(rules, cover) ?? {};
  return { ...saves, ...(stealth && { [skillNamed(rules, rules.encounter.skills.hide)]: stealth }) };
}

const gradeOf = (rules: Rulebook, cover: Cover) =>
  entryOf(rules.cover.grades, cover === "total" ? (coverGrades(rules).at(-2) ?? cover) : cover);

/** A check that nothing rules out, with what terrain and modifiers say of it. */
interface AllowedCheck {
  readonly stance: Stance;
  readonly skill: string;
  readonly aim: CheckAim;
  readonly ofTerrain: readonly SpokenBonus[];
  readonly own: readonly (SpokenBonus & { readonly source: Modifier<"check"> })[];
  readonly notes: Explanation;
}

/** The roller's cover from what the check is aimed at, if this skill takes any. */
function coverFor(scene: Scene, { stance, skill, aim: { target, cover }, notes }: AllowedCheck): Cover {
  const { rules } = scene.board;
  if (!coverGrades(rules).some((grade) => entryOf(bonusesOfCover(rules, grade), skill))) return "none";
  if (cover !== undefined || !target) return cover ?? "none";
  const ruling = startExplanation(scene, target, stance);
  const pair = pairOf(scene, target, stance, ruling);
  const found = coverOf(pair, sightlineOf(pair, "sight")).cover;
  if (found !== "none") notes.reasons.push(...ruling.reasons);
  return found;
}

export function finishCheck(scene: Scene, allowed: AllowedCheck): CheckAnswer {
  const { board } = scene;
  const { rules } = board;
  const { die, rolls } = rules.combat;
  const { stance, skill, aim, ofTerrain, own, notes } = allowed;
  const { reasons } = notes;
  const words = { who: stance.body.name, skill: titleOf(rules, skill) };
  const isSave = entryOf(rules.skills, skill)?.save !== undefined;

  const cover = coverFor(scene, allowed);
  if (cover === "total" && isSave) {
    note(board, notes, "outOfHarm", words);
    return { possible: false, reasons };
  }
  const value = entryOf(bonusesOfCover(rules, cover), skill);
  const source = { rule: sentenceOf(board, "coverOnCheck").rule, type: gradeOf(rules, cover)?.type };
  const ofCover = value
    ? [{ source, value, say: () => note(board, notes, "coverOnCheck", { ...words, cover, modifier: signed(value) }) }]
    : [];
  const adding = own.filter(({ source }) => source.add !== undefined || !source.roll);
  const modifier = totalOf(rules, [...ofTerrain, ...ofCover, ...adding], notes);
  const roll = rollModeOf(board, own, notes);
  if (reasons.length === 0) notes.say("plainCheck", words);

  const bonus = stance.body.skills.get(skill) ?? 0;
  const shift = { normal: 0, advantage: 1, disadvantage: -1 }[roll] * (rolls?.advantage ?? 0);
  const passive = (rolls?.passive ?? 0) + bonus + modifier + shift;
  const answer = { possible: true, modifier, bonus, roll, passive, reasons } as const;
  const { dc } = aim;
  if (dc === undefined) {
    // Only degrees of success set one creature's roll against another's save.
    if (!isSave || rolls?.margin !== undefined) note(board, notes, "passive", { ...words, score: passive });
    return answer;
  }
  const chanceOf = (counts: (degree: Degree) => boolean): number =>
    chanceThat(die, roll, (face) => counts(degreeOf(rules, face, bonus + modifier, dc)));
  const chance = chanceOf(isSuccess);
  const odds = { die, bonus: signed(bonus + modifier), roll: withRoll(board, roll), dc, chance: percent(chance) };
  note(board, notes, "checkOdds", odds);
  if (rolls?.margin === undefined) return { ...answer, chance };

  const chances = DEGREES.map((wanted) => chanceOf((degree) => degree === wanted));
  const [criticalFailure, failure, success, criticalSuccess] = chances.map(percent);
  note(board, notes, "degreeOdds", { criticalFailure, failure, success, criticalSuccess });
  const degrees = Object.fromEntries(DEGREES.map((degree, i) => [degree, chances[i]])) as Record<Degree, number>;
  return { ...answer, chance, degrees };
}

/** Perception by ear against the other's Stealth, rolled or passive. A success gives its very place. */
export function judgeHearing(scene: Scene, listener: Stance, other: Stance, stealth?: number): ListenAnswer {
  const { board } = scene;
  const { spot, sneak } = board.rules.encounter.skills;
  const notes = startExplanation(scene, listener, other);
  const { reasons } = notes;
  if (isUnhearable(pairOf(scene, listener, other, notes), "hearing")) return { possible: false, reasons };

  const sneaking = stealth === undefined ? judgeCheck(scene, other, sneak) : undefined;
  const dc = stealth ?? ((sneaking?.possible && sneaking.passive) || 0);
  const roll = judgeCheck(scene, listener, spot, { target: other, dc, byEar: true });
  if (!roll.possible) return roll;
  const skill = skillTitle(skillNamed(board.rules, spot));
  note(board, notes, stealth === undefined ? "listenDc" : "listenDcAgainstStealth", { skill, dc });
  notes.say("hintOneSquare");
  const chance = roll.chance ?? 0;
  return {
    possible: true,
    dc,
    pinpointDc: dc,
    squares: 1,
    block: { across: 1, along: 1 },
    chance,
    pinpointChance: chance,
    reasons: [...reasons, ...roll.reasons],
  };
}
