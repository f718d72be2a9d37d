import * as z from "zod/mini";
import { type Fault, unknownName } from "./faults.ts";
import { coreTurn, unseenFoeTurn } from "./packs/actions.ts";

const amounts = z.record(z.string(), z.int().check(z.nonnegative()));

const listedActionSchema = z.strictObject({
  /** What it does. By default, the procedure of its own name. */
  procedure: z.optional(z.string()),
  /** What it takes of each budget. */
  cost: z.optional(amounts),
  label: z.optional(z.string()),
});

/** The fields of a rulebook that say what a turn holds. */
export const turnFields = {
  /** The budgets besides movement. Each is filled again as a creature's turn begins. */
  turn: amounts,
  actions: z.record(z.string(), listedActionSchema),
};

export type ListedAction = z.infer<typeof listedActionSchema>;
export type TurnRules = z.infer<z.ZodMiniObject<typeof turnFields>>;

/** The names in `actions` that refer to nothing. */
export function turnFaults({ turn, actions }: TurnRules): Fault[] {
  const builtIn = Object.entries({ ...coreTurn.actions, ...unseenFoeTurn.actions });
  const procedures = builtIn.filter(([, action]) => !("procedure" in action)).map(([name]) => name);
  return Object.entries(actions).flatMap(([name, { procedure = name, cost = {} }]) => {
    const unknown = (what: string, field: string, names: string[], known: string[]): Fault[] =>
      names
        .filter((each) => !known.includes(each))
        .map((each) => ({ path: ["actions", name, field], message: unknownName(what, each, known) }));
    return [
      ...unknown("procedure", "procedure", [procedure], procedures),
      ...unknown("budget", "cost", Object.keys(cost), Object.keys(turn)),
    ];
  });
}
