// What an encounter adds to the referee's ruling on cover.

import { hasHidingPlaceWithin } from "../referee/combat/hiding-place.ts";
import { type Answer, say } from "../referee/reasons.ts";
import { pairOf } from "../referee/sight/pair.ts";
import { sight } from "../referee/sight/perceive.ts";
import type { Stance } from "../referee/stance.ts";
import { entryOf } from "../rules/rulebook.ts";
import type { Cover } from "../rules/terms.ts";
import type { Board } from "../scene/board.ts";
import type { Body } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import { phrase } from "./phrases.ts";

/** The cover of a target that has taken cover, if that makes it better. With nothing near it, it must have had some. */
export function raisedCover(scene: Scene, observer: Stance, target: Stance): Cover | undefined {
  const { rules } = scene.board;
  const { conditions } = target.body;
  if (conditions.length === 0) return undefined;
  const { raises } =
    Object.values(rules.actions).find(({ raises, condition = "" }) => raises && conditions.includes(condition)) ?? {};
  if (!raises) return undefined;
  const { cover } = sight(pairOf(scene, observer, target));
  const hasSome = cover !== "none" || hasHidingPlaceWithin(target.terrain, target, rules.sight.near);
  return hasSome ? entryOf(raises, cover) : undefined;
}

/** The referee is given such cover as if it were the game master's word. This puts the true cause in its place. */
export function withCoverTaken<Given extends Answer>(board: Board, answer: Given, target: Body, grade: Cover): Given {
  const ruled = say(board, "ruled", { target: target.name, grade, what: "cover" });
  const taken = { rule: "turn.take-cover", text: phrase(board, "takesCover", { target: target.name, grade }) };
  return { ...answer, reasons: answer.reasons.map((reason) => (reason.text === ruled.text ? taken : reason)) };
}
