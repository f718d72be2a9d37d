// Where SRD 5.1 differs from 5.2.1: movement.
import type { PackPart } from "../../pack.ts";

export const movement: PackPart = {};
