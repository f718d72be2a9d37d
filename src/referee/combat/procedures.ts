// The procedures of a rulebook with `combat.rolls`. They come with the systems, so a d20 bundle goes without them.
import { refuse } from "../../rules/faults.ts";
import type { Rulebook } from "../../rules/pack.ts";
import type { judgeRolledAttack } from "./rolls/attack.ts";
import type { finishCheck, judgeHearing } from "./rolls/check.ts";
import type { rollTestsOf } from "./rolls/situation.ts";
import type { finishStatus } from "./rolls/status.ts";

export interface RollProcedures {
  readonly attack: typeof judgeRolledAttack;
  readonly check: typeof finishCheck;
  readonly listen: typeof judgeHearing;
  readonly status: typeof finishStatus;
  readonly tests: typeof rollTestsOf;
}

let loaded: RollProcedures | undefined;

export function registerRollProcedures(procedures: RollProcedures): void {
  loaded = procedures;
}

export function rollProceduresOf({ combat }: Rulebook): RollProcedures | undefined {
  return combat.rolls && (loaded ?? refuse(["rules"], 'first `await loadSystem("5e")`'));
}
