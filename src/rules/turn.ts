import * as z from "zod/mini";
import { type Fault, unknownIn } from "./faults.ts";
import type { Rulebook } from "./pack.ts";
import { coreTurn, unseenFoeTurn } from "./packs/actions.ts";

const name = z.optional(z.string());
const amounts = z.record(z.string(), z.int().check(z.nonnegative()));

export const listedActionSchema = z.strictObject({
  /** What it does. By default, the procedure of its own name. */
  procedure: z.optional(z.string()),
  /** What it takes of each budget. */
  cost: z.optional(amounts),
  label: name,
});

/** The fields of a rulebook that say what a turn holds. */
export const turnFields = {
  /** The budgets besides movement. Each is filled again as a creature's turn begins. */
  turn: amounts,
  actions: z.record(z.string(), listedActionSchema),
};

export type ListedAction = Rulebook["actions"][string];
export type StealthRules = NonNullable<Rulebook["stealth"]>;
export type ConditionLapse = NonNullable<ListedAction["until"]>[number];

/** The names in these fields that refer to nothing. */
export function turnFaults({ turn, actions }: Rulebook, further: readonly string[] = []): Fault[] {
  const builtIn = Object.entries({ ...coreTurn.actions, ...unseenFoeTurn.actions });
  const procedures = builtIn.filter(([, action]) => !("procedure" in action)).map(([name]) => name);
  return Object.entries(actions).flatMap(([name, { procedure = name, cost = {} }]) => [
    ...unknownIn("procedure", [procedure], [...procedures, ...further], ["actions", name, "procedure"]),
    ...unknownIn("budget", Object.keys(cost), Object.keys(turn), ["actions", name, "cost"]),
  ]);
}
