// 5e (SRD 5.2.1): conditions, attacks and checks.
import type { PackPart } from "../../pack.ts";

export const combat: PackPart = {};
