// Which of a creature's fields some rule reads, so that the forms ask for no others.
import { memoize } from "../../memoize.ts";
import type { Rulebook } from "../../rules/index.ts";
import { useTable } from "../game-master-page/table.ts";

const fieldsUnder = memoize((rules: Rulebook) => {
  const modifiers = Object.values(rules.modifiers);
  const tests = (name: "pastRange" | "agile"): boolean => modifiers.some(({ when }) => !!when && name in when);
  return {
    /** Dexterity bonus, touch AC, Stamina, and who counts as a shooter. */
    plainRolls: !rules.combat.rolls,
    climbSpeed: !!rules.movement.modes,
    attacks: !!rules.actions.attack?.repeats,
    longRange: tests("pastRange"),
    agile: tests("agile"),
    rangeIncrement: modifiers.some((modifier) => "increments" in modifier),
  };
});

/** `statistics` are the numbers that dice are rolled with, which a table of rulings only leaves on its own sheets. */
export function useFieldsInPlay(): ReturnType<typeof fieldsUnder> & { readonly statistics: boolean } {
  const { scene, game } = useTable();
  return { ...fieldsUnder(scene.board.rules), statistics: !game.rulingsOnly };
}

const TRAIT_FIELD = /^(trait|\w+Trait|ignoredBy|aids)$/;

function traitsIn(part: unknown): string[] {
  if (typeof part !== "object" || part === null) return [];
  return Object.entries(part).flatMap(([field, value]) =>
    TRAIT_FIELD.test(field) ? [value].flat().filter((name) => typeof name === "string") : traitsIn(value),
  );
}

/** The traits that some rule asks after. */
export const traitsUnder = memoize(({ sentences: _, movement, ...rules }: Rulebook): string[] =>
  traitsIn([rules, movement.modes ?? movement]),
);
