import { clamp, nearestShare, type Point } from "../../geometry/point.ts";
import type { Sentence } from "../../rules/pack.ts";
import type { Concealment, Cover } from "../../rules/terms.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { Scene } from "../../scene/scene.ts";
import { describeLength } from "../../scene/units.ts";
import { distanceOf } from "../distance.ts";
import { cite, type Reason, type SentenceName, type Words } from "../reasons.ts";
import { nameOf, type Stance } from "../stance.ts";
import { sceneBetween } from "./height-shadows.ts";

/** Where something acts on the sight line, in shares of its length; a point when the two are equal. */
export interface LineMark {
  readonly from: number;
  readonly to: number;
  readonly kind: "blocked" | "conceals" | "depth" | "cover";
}

/** Collects the explanation while a ruling is made. */
export interface Explanation {
  readonly reasons: Reason[];
  readonly marks: LineMark[];
  /** `{observer}` and `{target}` are filled in. A sentence that was already said is not repeated. */
  say(sentence: SentenceName | Sentence, words?: Words, piece?: Piece, source?: string): void;
  length(squares: number): string;
}

/** The game master's word on a pair, which takes the place of what the map gives. */
export interface Overrides {
  readonly cover?: Cover | undefined;
  readonly concealment?: Concealment | undefined;
}

/** One looking at another. Without `notes`, rulings spend nothing on sentences. */
export interface Pair {
  /** One level alone, if the line between the two keeps to it. */
  readonly scene: Scene;
  readonly observer: Stance;
  readonly target: Stance;
  /** In squares, height included. */
  readonly distance: number;
  readonly notes: Explanation | undefined;
  readonly overrides: Overrides | undefined;
}

export function pairOf(
  scene: Scene,
  observer: Stance,
  target: Stance,
  notes?: Explanation,
  overrides?: Overrides,
): Pair {
  const distance = distanceOf(scene.board, observer, target);
  return { scene: sceneBetween(scene, observer, target), observer, target, distance, notes, overrides };
}

export function startExplanation({ board }: Scene, observer: Stance, target: Stance): Explanation {
  const names = { observer: nameOf(board, observer), target: nameOf(board, target) };
  const reasons: Reason[] = [];
  return {
    reasons,
    marks: [],
    say(sentence, words, piece, source) {
      const worded = typeof sentence === "string" ? board.rules.sentences[sentence] : sentence;
      const reason = cite(board, worded, words, piece, names);
      for (const { rule, text } of reasons) if (rule === reason.rule && text === reason.text) return;
      reasons.push(source === undefined ? reason : { rule: reason.rule, text: reason.text, source });
    },
    length: (squares) => describeLength(squares, board.unit),
  };
}

/** A share that is neither none nor all is never rounded to either. */
export const partInPercent = (share: number): string => `${clamp(Math.round(share * 100), 1, 99)}%`;

/** Marks the sight line, which runs from `start` to `end`, where it comes nearest to a point. */
export function markNear(notes: Explanation, kind: LineMark["kind"], start: Point, end: Point, point: Point): void {
  const share = nearestShare(point[0], point[1], start[0], start[1], end[0], end[1]);
  notes.marks.push({ from: share, to: share, kind });
}

export function markSpans(notes: Explanation, kind: LineMark["kind"], spans: readonly number[]): void {
  for (let i = 0; i < spans.length; i += 2) notes.marks.push({ from: spans[i], to: spans[i + 1], kind });
}
