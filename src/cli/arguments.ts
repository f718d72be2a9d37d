import { InvalidArgumentError, Option } from "commander";
import type { FlatPlace } from "../index.ts";
import { SYSTEM_NAMES } from "../systems/index.ts";

const NUMBER = String.raw`\s*([+-]?(?:\d+(?:\.\d*)?|\.\d+))\s*`;
const COORDINATES = new RegExp(String.raw`^[[(]?${NUMBER},${NUMBER}[\])]?$`);

/** `12,30` or `[12, 30]` is a point. Anything else, a cell or a creature's id, is for the referee to look up. */
export function parsePlace(typed: string): FlatPlace {
  const found = COORDINATES.exec(typed.trim());
  return found ? [Number(found[1]), Number(found[2])] : typed;
}

/** For help. */
export const PLACE = "a place: C4, 12,30, on a level C4@gallery, or at an altitude C4+20";

export const systemOption = (description: string): Option =>
  new Option("--system <system>", description).choices(SYSTEM_NAMES);

/** For an option that takes a number: `.option("--budget <length>", "…", parseNumber)`. */
export function parseNumber(typed: string): number {
  if (!new RegExp(`^${NUMBER}$`).test(typed)) throw new InvalidArgumentError("Give a number, such as 12.5.");
  return Number(typed);
}
