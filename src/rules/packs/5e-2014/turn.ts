// Where SRD 5.1 differs from 5.2.1: the turn and stealth.
import type { PackPart } from "../../pack.ts";

export const turn: PackPart = {
  stealth: { method: "contest", dc: null, lingers: null, initiative: null },
  modifiers: { unseenInitiative: null, helplessInitiative: null },
};
