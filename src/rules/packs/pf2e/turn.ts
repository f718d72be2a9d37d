// Pathfinder, remastered: the turn, its actions, and stealth.
import type { PackPart } from "../../pack.ts";

export const turn: PackPart = {};
