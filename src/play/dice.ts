// A roll follows from the seed, the roller, how many actions it has taken, and what the roll is for. So each creature
// has its own open and secret streams, and no roll moves another.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { skillTitle } from "../referee/reasons.ts";
import { refuse, unknownName } from "../rules/faults.ts";
import { entryOf } from "../rules/rulebook.ts";
import type { Board } from "../scene/board.ts";
import type { Roll, RollRequest } from "./events.ts";
import { GAME_MASTER } from "./game.ts";
import type { Play } from "./play.ts";
import { mindOf } from "./seats.ts";
import { phrase } from "./words.ts";

export interface Request extends RollRequest {
  /** Each die by its sides; negative when it is subtracted. */
  readonly sides: readonly number[];
}

/** Stops an action until its rolls are typed in. */
export class RollsNeeded extends Error {
  readonly rolls: readonly RollRequest[];

  constructor(requests: readonly Request[]) {
    super("rolls needed");
    this.rolls = requests.map(({ sides: _sides, ...request }) => request);
  }
}

export function requestFor(key: string, label: string, sides: readonly number[]): Request {
  const terms = [...new Set(sides)].map((die) => {
    const count = sides.filter((other) => other === die).length;
    return `${die < 0 ? "-" : "+"}${count > 1 ? count : ""}d${Math.abs(die)}`;
  });
  const total = (face: (die: number) => number): number => sides.reduce((sum, die) => sum + face(die), 0);
  const [least, most] = [total((die) => Math.min(1, die)), total((die) => Math.max(-1, die))];
  return { key, label, dice: terms.join("").replace(/^\+/, ""), least, most, sides };
}

export function checkRequest(board: Board, skill: string, key = skill): Request {
  return requestFor(key, phrase(board, "checkRoll", { skill: skillTitle(skill) }), [board.rules.combat.die]);
}

function typedValue({ given }: Play, { key, dice, least, most }: Request): number | undefined {
  const value = entryOf(given, key) ?? undefined;
  if (value !== undefined && (value < least || value > most))
    refuse(["rolls", key], `must be from ${least} to ${most}, what ${dice} shows before any bonus, not ${value}`);
  return value;
}

/**
 * Opens rolls to typing, and at a table that rolls its own dice waits for them. Call it with every roll that the actor
 * can foresee, and before anything that it does not know is consulted: it may still change its mind.
 */
export function askFor(play: Play, requests: readonly Request[]): void {
  for (const request of requests) {
    play.asked.add(request.key);
    typedValue(play, request);
  }
  const missing = requests.filter(({ key }) => entryOf(play.given, key) === undefined);
  if (play.game.dice.typed && missing.length > 0) throw new RollsNeeded(missing);
}

/** A misspelt key must not leave its roll to the referee in silence. */
export function checkKeys({ given, asked, scene }: Play): void {
  const known = [...asked, "attack", "miss", "damage", "aim", ...Object.keys(scene.board.rules.skills)];
  for (const key in given) {
    if (!known.includes(key) && !known.includes(key.replace(/(:.*|-\d+)$/s, "")))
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
  { game }: Play,
  who: string,
  stream: "open" | "secret",
  key: string,
  sides: readonly number[],
): number[] {
  const dice = xoroshiro128plusFromState(
    stateFrom(JSON.stringify([game.dice.seed, game.encounters, who, stream, mindOf(game, who).deeds, key])),
  );
  return sides.map((die) => Math.sign(die) * uniformInt(dice, 1, Math.abs(die)));
}

/** The game master may type any roll; a seat, only those that it was asked for. */
export function roll(play: Play, who: string, request: Request, stream: "open" | "secret" = "open"): Roll {
  const { key, label, dice, sides } = request;
  const mayType = play.actor === GAME_MASTER || (stream === "open" && play.asked.has(key));
  const value = mayType ? typedValue(play, request) : undefined;
  if (value !== undefined) return { key, label, dice, value, typed: true };
  const faces = seeded(play, who, stream, key, sides);
  return { key, label, dice, value: faces.reduce((sum, face) => sum + face, 0), ...(faces.length > 1 && { faces }) };
}

/** One of `count` equal chances, from 0, which nobody is shown. */
export function drawLot(play: Play, who: string, purpose: string, count: number): number {
  return seeded(play, who, "secret", purpose, [count])[0] - 1;
}
