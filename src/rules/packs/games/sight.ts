// What 5e and Pathfinder share: sight, light, senses and cover.
import type { PackPart } from "../../pack.ts";

export const sight: PackPart = {};
