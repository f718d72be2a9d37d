// Kinds that no piece of the scene has, by which movement puts its own rules to the flat rulings.
import type { Effect } from "../../rules/effects.ts";
import type { Sentence } from "../../rules/pack.ts";
import { EVERYWHERE } from "../../scene/bands.ts";
import type { Kind } from "../../scene/kinds.ts";

/** The types of the top of a solid, and of the edge of a floor that is too low to pass under. */
export const SOLID_TOP = "solid top";
export const LOW_FLOOR = "low floor";

export function madeUpKind(name: string, effect: Effect): Kind {
  return {
    type: name,
    name,
    definition: { summary: name, form: "area", look: { texture: "hatch", colour: "#000000" } },
    settings: {},
    effects: [effect],
    oneWay: undefined,
    ...EVERYWHERE,
    realHeight: false,
    to: undefined,
    proximity: undefined,
    hides: undefined,
    opening: undefined,
    hasEdges: false,
  };
}

/** A kind of the same name that only bars the way, for this reason. */
export function barringKind({ name, oneWay }: Kind, { rule, text }: Sentence): Kind {
  return { ...madeUpKind(name, { does: "bars", stops: ["movement"], rule, text }), oneWay, hasEdges: true };
}
