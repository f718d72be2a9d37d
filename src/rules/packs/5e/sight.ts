// 5e (SRD 5.2.1): sight, light, senses and cover.
import type { PackPart } from "../../pack.ts";

export const sight: PackPart = {};
