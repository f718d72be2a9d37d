import type { PackPart } from "../../pack.ts";
import { fifthParts } from "../5e/parts.ts";
import { combat } from "./combat.ts";
import { movement } from "./movement.ts";
import { turn } from "./turn.ts";

export const fifth2014Parts: readonly PackPart[] = [...fifthParts, combat, movement, turn];
