import * as z from "zod/mini";
import { type Fault, unknownName } from "./faults.ts";
import type { Rulebook } from "./pack.ts";
import { coreTurn, FURTHER_PROCEDURES, unseenFoeTurn } from "./packs/actions.ts";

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
export function turnFaults({ turn, actions, turnWith = {}, stealth, conditions, cover, combat }: Rulebook): Fault[] {
  const builtIn = Object.entries({ ...coreTurn.actions, ...unseenFoeTurn.actions });
  const procedures = builtIn.filter(([, action]) => !("procedure" in action)).map(([name]) => name);
  const known = {
    procedure: [...procedures, ...FURTHER_PROCEDURES],
    budget: Object.keys(turn),
    condition: Object.keys(conditions),
    cover: ["none", ...Object.keys(cover.grades), "total"],
  };
  const unknown = (what: keyof typeof known, names: (string | undefined)[], ...path: string[]): Fault[] =>
    names.flatMap((each) =>
      each === undefined || known[what].includes(each) ? [] : { path, message: unknownName(what, each, known[what]) },
    );
  return [
    ...Object.entries(actions).flatMap(([name, { procedure = name, cost = {}, condition, unless, raises = {} }]) => [
      ...unknown("procedure", [procedure], "actions", name, "procedure"),
      ...unknown("budget", Object.keys(cost), "actions", name, "cost"),
      ...unknown("condition", [condition, unless], "actions", name),
      ...unknown("cover", Object.entries(raises).flat(), "actions", name, "raises"),
    ]),
    ...unknown("condition", Object.keys(turnWith), "turnWith"),
    ...unknown("budget", Object.values(turnWith).flatMap(Object.keys), "turnWith"),
    ...unknown("cover", [stealth?.cover], "stealth", "cover"),
    ...(stealth && !combat.rolls ? [{ path: ["stealth"], message: "needs `combat.rolls`" }] : []),
  ];
}
