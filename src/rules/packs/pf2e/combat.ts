// Pathfinder, remastered: conditions, attacks and checks.
import type { PackPart } from "../../pack.ts";

export const combat: PackPart = {};
