// Pathfinder, remastered: sight, light, senses and cover.
import type { PackPart } from "../../pack.ts";

export const sight: PackPart = {};
