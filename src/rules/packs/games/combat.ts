// What 5e and Pathfinder share: conditions, attacks and checks.
import type { PackPart } from "../../pack.ts";

export const combat: PackPart = {};
