// 5e (SRD 5.2.1): movement.
import type { PackPart } from "../../pack.ts";

export const movement: PackPart = {};
