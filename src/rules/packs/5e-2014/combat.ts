// Where SRD 5.1 differs from 5.2.1: conditions, attacks and checks.
import type { PackPart } from "../../pack.ts";

export const combat: PackPart = {};
