// A roll follows from the seed, the roller, how many actions it has taken, and what the roll is for. So each creature
// has its own open and secret streams, and no roll moves another.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { skillTitle } from "../referee/reasons.ts";
import { refuse, unknownName } from "../rules/faults.ts";
import { entryOf } from "../rules/rulebook.ts";
import type { Board } from "../scene/board.ts";
import type { Draft } from "./draft.ts";
import type { Roll, RollRequest } from "./events.ts";
import { GAME_MASTER } from "./game.ts";
import { phrase } from "./phrases.ts";
import { creatureStateOf } from "./seats.ts";

export interface DiceRequest extends RollRequest {
  /** Each die by its sides; negative when it is subtracted. */
  readonly sides: readonly number[];
}

/** Stops an action until its rolls are typed in. */
export class RollsNeeded extends Error {
  readonly rolls: readonly RollRequest[];

  constructor(requests: readonly DiceRequest[]) {
    super("rolls needed");
    this.rolls = requests.map(({ sides: _sides, ...request }) => request);
  }
}

export function requestFor(key: string, label: string, sides: readonly number[]): DiceRequest {
  const terms = [...new Set(sides)].map((die) => {
    const count = sides.filter((other) => other === die).length;
    return `${die < 0 ? "-" : "+"}${count > 1 ? count : ""}d${Math.abs(die)}`;
  });
  const total = (face: (die: number) => number): number => sides.reduce((sum, die) => sum + face(die), 0);
  const [least, most] = [total((die) => Math.min(1, die)), total((die) => Math.max(-1, die))];
  return { key, label, dice: terms.join("").replace(/^\+/, ""), least, most, sides };
}

/** "Balance check", "Dexterity save" */
export const nameOfCheck = (board: Board, skill: string): string =>
  entryOf(board.rules.skills, skill)?.save ?? phrase(board, "checkRoll", { skill: skillTitle(skill) });

export function checkRequest(board: Board, skill: string, key = skill): DiceRequest {
  return requestFor(key, nameOfCheck(board, skill), [board.rules.combat.die]);
}

/** With advantage or disadvantage. */
export const secondDie = (board: Board, first: DiceRequest): DiceRequest => ({
  ...first,
  key: `${first.key}:2`,
  label: phrase(board, "secondDie", { roll: first.label }),
});

function typedValue({ given }: Draft, { key, dice, least, most }: DiceRequest): number | undefined {
  const value = entryOf(given, key) ?? undefined;
  if (value !== undefined && (value < least || value > most))
    refuse(["rolls", key], `must be from ${least} to ${most}, what ${dice} shows before any bonus, not ${value}`);
  return value;
}

/**
 * Opens rolls to typing, and at a table that rolls its own dice waits for them. Call it with every roll that the actor
 * can foresee, and before anything that it does not know is consulted: it may still think again.
 */
export function askFor(draft: Draft, requests: readonly DiceRequest[]): void {
  for (const request of requests) {
    draft.asked.add(request.key);
    typedValue(draft, request);
  }
  const missing = requests.filter(({ key }) => entryOf(draft.given, key) === undefined);
  if (draft.game.dice.typed && missing.length > 0) throw new RollsNeeded(missing);
}

/** A misspelt key must not leave its roll to the referee in silence. */
export function checkKeys({ given, asked, scene }: Draft): void {
  const known = [...asked, "attack", "miss", "damage", "aim", ...Object.keys(scene.board.rules.skills)];
  for (const key in given) {
    if (![key, key.replace(/:2$/, ""), key.replace(/(:.*|-\d+)$/s, "")].some((name) => known.includes(name)))
      refuse(["rolls", key], unknownName("roll", key, new Set(known)));
  }
}

/** 128 well-stirred bits, so that a long seed cannot be searched for from the rolls that a player sees. */
function stateFrom(text: string): number[] {
  const state = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];
  for (let i = 0; i < text.length + 8; i++) {
    for (let lane = 0; lane < 4; lane++) {
      const mixed = Math.imul(state[lane] ^ (text.charCodeAt(i) || 0), 0x2c1b3c6d) + state[(lane + 3) % 4];
      state[lane] = mixed ^ (mixed >>> 15);
    }
  }
  return state;
}

function seeded(
  { game }: Draft,
  who: string,
  stream: "open" | "secret",
  key: string,
  sides: readonly number[],
): number[] {
  const dice = xoroshiro128plusFromState(
    stateFrom(JSON.stringify([game.dice.seed, game.encounters, who, stream, creatureStateOf(game, who).deeds, key])),
  );
  return sides.map((die) => Math.sign(die) * uniformInt(dice, 1, Math.abs(die)));
}

/** The game master may type any roll; a seat, only those that it was asked for. */
export function roll(draft: Draft, who: string, request: DiceRequest, stream: "open" | "secret" = "open"): Roll {
  const { key, label, dice, sides } = request;
  const mayType = draft.actor === GAME_MASTER || (stream === "open" && draft.asked.has(key));
  const value = mayType ? typedValue(draft, request) : undefined;
  if (value !== undefined) return { key, label, dice, value, typed: true };
  const faces = seeded(draft, who, stream, key, sides);
  return { key, label, dice, value: faces.reduce((sum, face) => sum + face, 0), ...(faces.length > 1 && { faces }) };
}

/** One of `count` equal chances, from 0, which nobody is shown. */
export function drawLot(draft: Draft, who: string, purpose: string, count: number): number {
  return seeded(draft, who, "secret", purpose, [count])[0] - 1;
}
