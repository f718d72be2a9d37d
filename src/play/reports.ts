// What the actions of creatures share: telling of them, rolling a skill, and giving clues.

import type { Point } from "../geometry/point.ts";
import { type CheckAnswer, judgeCheck, type PossibleCheck } from "../referee/combat/check.ts";
import { type Degree, degreeOf, keptFace } from "../referee/combat/outcome.ts";
import { type Reason, skillTitle, type Words } from "../referee/reasons.ts";
import { type Stance, stand } from "../referee/stance.ts";
import { entryOf } from "../rules/rulebook.ts";
import type { Condition } from "../rules/terms.ts";
import { type Board, inUnits, lengthInUnits } from "../scene/board.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Position } from "../scene/levels.ts";
import { directionOf } from "../scene/space/tiling.ts";
import { type DiceRequest, roll, secondDie } from "./dice.ts";
import { current, type Draft, tell, witnessesOf } from "./draft.ts";
import type { EventKind, LogEntry, Roll } from "./events.ts";
import { changeCreature, type NewClue, setClue } from "./knowledge.ts";
import { type Phrase, phrase, withoutIds } from "./phrases.ts";
import { describeSquare, squareOf } from "./places.ts";
import { isPinpointAt, storedHeight } from "./positions.ts";
import { creatureStateOf, isDown, teamOf, withoutHidden } from "./seats.ts";

export function entryFor(draft: Draft, kind: EventKind, creature: Creature, name: Phrase, words?: Words): LogEntry {
  return { kind, text: phrase(draft.scene.board, name, { who: creature.name, ...words }), who: creature.id };
}

/** Tells all who have the creature on their map. */
export function tellWitnesses(draft: Draft, kind: EventKind, creature: Creature, name: Phrase, words?: Words): void {
  tell(draft, entryFor(draft, kind, creature, name, words), [witnessesOf(draft, creature)]);
}

export function tellOwnSide(draft: Draft, kind: EventKind, creature: Creature, name: Phrase, words?: Words): void {
  tell(draft, entryFor(draft, kind, creature, name, words), [[teamOf(creature)]]);
}

export function setConditions(draft: Draft, creature: Creature, gained: Condition[], lost: Condition[] = []): Creature {
  const now = current(draft, creature);
  const conditions = [...new Set([...now.conditions, ...gained])].filter((condition) => !lost.includes(condition));
  if (String(conditions) === String(now.conditions)) return now;
  return changeCreature(draft, now, { conditions: conditions.length > 0 ? conditions : undefined });
}

export interface SkillRoll {
  /** The face that counts, and that with all that is added to it. */
  readonly face: number;
  readonly total: number;
  readonly words: Words;
  readonly rolls: readonly Roll[];
  readonly reasons: readonly Reason[];
  readonly secret: boolean;
}

interface SkillOptions {
  readonly at?: Point;
  readonly secret?: boolean;
  readonly target?: Stance | undefined;
  /** Where the check is not possible, it is rolled with the creature's bonus alone. */
  readonly regardless?: boolean;
}

export const plainCheck = (bonus = 0): PossibleCheck => ({ possible: true, modifier: 0, bonus, reasons: [] });

/** Rolls a skill where a creature stands, or `at` a point on its way; nothing if the check is not possible there. */
export function rollSkill(
  draft: Draft,
  creature: Creature,
  skill: string,
  request: DiceRequest,
  { at = creature.at, secret = false, target, regardless }: SkillOptions = {},
): SkillRoll | undefined {
  const unhidden = withoutHidden(draft.scene);
  const judged = judgeCheck(unhidden, stand(unhidden, creature, at), skill, { target });
  const check = !judged.possible && regardless ? plainCheck(creature.skills.get(skill)) : judged;
  if (!check.possible) return undefined;
  const requests = requestsFor(unhidden.board, request, check);
  const rolls = requests.map((each) => roll(draft, creature.id, each, secret ? "secret" : "open"));
  const face = keptFace(
    check.roll,
    rolls.map(({ value }) => value),
  );
  const total = face + check.bonus + check.modifier;
  const reasons = check.modifier === 0 && rolls.length === 1 ? [] : check.reasons;
  return { face, total, words: { skill: skillTitle(skill), total }, rolls, reasons, secret };
}

/** One die, or with advantage or disadvantage two. */
export function requestsFor(board: Board, request: DiceRequest, check: CheckAnswer): DiceRequest[] {
  return check.possible && (check.roll ?? "normal") !== "normal" ? [request, secondDie(board, request)] : [request];
}

export const degreeAgainst = ({ scene }: Draft, { face, total }: SkillRoll, dc: number, bonus = 0): Degree =>
  degreeOf(scene.board.rules, face, total - face + bonus, dc);

/** Tells a creature's own side of its roll, unless that was secret. */
export function tellSkillRoll(
  draft: Draft,
  entry: LogEntry,
  creature: Creature,
  { rolls, reasons, secret }: SkillRoll,
): void {
  const told = { ...entry, rolls, reasons: withoutIds(reasons) };
  tell(draft, { ...entry, rolls, reasons }, [secret ? [] : [teamOf(creature)], told]);
}

export function pinpointOf({ scene }: Draft, other: Position & Pick<Creature, "size">): NewClue {
  const [at, size] = [inUnits(scene.board, other.at), lengthInUnits(scene.board, other.size)];
  return { kind: "pinpoint", at, size, ...storedHeight(scene, other) };
}

export function directionTo({ scene: { board } }: Draft, observer: Creature, at: Point): NewClue {
  return {
    kind: "direction",
    from: inUnits(board, observer.at),
    direction: directionOf(board.space.cells, observer.at, at),
  };
}

export interface Finding {
  readonly other: Creature;
  readonly clue: NewClue;
}

/** The centre of the cell of a creature that is nearest an observer, which is the one to strike at. */
function nearestCellOf({ space }: Board, creature: Creature, observer: Creature): Point {
  const away = (at: Point): number => space.distance(observer, { at, size: 0 });
  return space.footprintOf(creature).centres.reduce((nearest, at) => (away(at) < away(nearest) ? at : nearest));
}

/** Gives a creature clues to others that it does not perceive. They are told in an order that follows from them alone. */
export function giveClues(draft: Draft, observer: Creature, findings: readonly Finding[]): void {
  if (isDown(current(draft, observer))) return;
  const { board } = draft.scene;
  const { perceives, clues } = creatureStateOf(draft.game, observer.id);
  const news = findings
    .filter(({ other }) => !perceives.includes(other.id) && other.side !== observer.side && !other.data.hidden)
    .map(({ other, clue }) => {
      // A pinpoint holds until the other moves.
      const holds = isPinpointAt(board, entryOf(clues, other.id), other);
      const heardOn = "from" in clue && storedHeight(draft.scene, observer);
      return { other, clue: holds ? pinpointOf(draft, other) : { ...clue, ...heardOn }, holds };
    })
    .sort((a, b) => (JSON.stringify(a.clue) < JSON.stringify(b.clue) ? -1 : 1));
  for (const { other, clue, holds } of news) {
    setClue(draft, observer, other.id, clue);
    // Where a mark is a state of detection, only a change of state is told.
    if (holds && board.rules.stealth) continue;
    const words = {
      place: describeSquare(board, squareOf(board, { ...other, at: nearestCellOf(board, other, observer) }), observer),
      direction: "direction" in clue ? clue.direction : undefined,
      count: clue.kind === "hint" ? clue.squares.length : undefined,
    };
    const name = clue.kind === "hint" ? "hint" : clue.kind === "direction" ? "direction" : "pinpoints";
    const naming = (called: string): LogEntry => entryFor(draft, "clue", observer, name, { ...words, other: called });
    tell(draft, { ...naming(other.name), target: other.id }, [[teamOf(observer)], naming(phrase(board, "something"))]);
  }
}
