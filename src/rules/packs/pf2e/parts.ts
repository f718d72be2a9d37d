import type { PackPart } from "../../pack.ts";
import { sharedParts } from "../games/parts.ts";
import { combat } from "./combat.ts";
import { movement } from "./movement.ts";
import { sight } from "./sight.ts";
import { turn } from "./turn.ts";

export const pathfinderParts: readonly PackPart[] = [...sharedParts, sight, combat, movement, turn];
