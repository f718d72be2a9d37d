// Pathfinder, remastered: movement.
import type { PackPart } from "../../pack.ts";

export const movement: PackPart = {};
