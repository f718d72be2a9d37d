import type { Modifier } from "../../modifiers.ts";

/** A modifier whose sentence gives a cause, and then what it does. */
const rolled =
  (roll: "advantage" | "disadvantage") =>
  <On extends "attack" | "defence" | "check">(on: On, rule: string, label: string, cause: string) =>
    ({ on, roll, rule, label, text: `${cause}: ${roll}${on === "check" ? " on {skill}" : ""}.` }) as Modifier<On>;

export const advantage = rolled("advantage");
export const disadvantage = rolled("disadvantage");
