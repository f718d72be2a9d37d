import type { PackPart } from "../../pack.ts";
import { BUILT_IN_PACKS } from "../built-in.ts";
import { combat } from "./combat.ts";
import { movement } from "./movement.ts";
import { sight } from "./sight.ts";
import { turn } from "./turn.ts";

/** Every type of the d20 packs, with its look and settings, and none of its rules. */
const bareTerrain = Object.fromEntries(
  BUILT_IN_PACKS.flatMap(({ terrain }) => Object.entries(terrain ?? {})).map(([name, type]) => [
    name,
    { ...type, effects: {} },
  ]),
);

export const sharedParts: readonly PackPart[] = [{ terrain: bareTerrain }, sight, combat, movement, turn];
