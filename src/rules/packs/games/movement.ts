// What 5e and Pathfinder share: movement.
import type { PackPart } from "../../pack.ts";

export const movement: PackPart = {};
