// What the readers of other tools' files share.
import * as z from "zod/mini";
import { foldName, refuse, unknownName } from "../rules/faults.ts";
import type { Level } from "./reading.ts";

/** Those tools keep a number that was typed into a form as text. */
export const looseNumber = z.union(
  [z.number(), z.pipe(z.string().check(z.regex(/^-?\d{1,15}(\.\d+)?$/, "must be a number")), z.transform(Number))],
  "must be a number",
);

export const positiveNumber = z.pipe(looseNumber, z.number().check(z.positive()));

/** A field that may be left out, `null`, or a form's empty text. */
export function maybe<T>(schema: z.ZodMiniType<T>): z.ZodMiniOptional<z.ZodMiniType<T | undefined>> {
  const given = z.transform((value: unknown): unknown => (value === null || value === "" ? undefined : value));
  return z.optional(z.pipe(given, z.optional(schema)));
}

/** Rids a length of the rounding that conversion leaves, and moves it by less than the engine's tolerance. */
export function tidy(length: number): number {
  return Math.round(length * 1e10) / 1e10 + 0;
}

/** Gives `door-1`, `door-2` and so on, counting each stem apart. */
export function numbering(): (stem: string) => string {
  const counts = new Map<string, number>();
  return (stem) => {
    counts.set(stem, (counts.get(stem) ?? 0) + 1);
    return `${stem}-${counts.get(stem)}`;
  };
}

/** A name as an id that is easy to type: "Winged Leopard" is `winged-leopard`. */
export function slugOf(name: string): string {
  const words = foldName(name.slice(0, 60)).replace(/['’]/g, "");
  return words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "";
}

/** By id, name, or number from 1. */
export function levelTyped<Of extends Level>(levels: readonly Of[], typed: string): Of {
  const names = levels.map(({ name }) => name);
  return (
    levels.find(({ id, name }) => id === typed || foldName(name) === foldName(typed)) ??
    levels[Number(typed) - 1] ??
    levels.find(({ name }) => slugOf(name) === typed) ??
    refuse([], unknownName("level", typed, names))
  );
}

/** Without the fields that say nothing, so that a converted scene is short. */
export function pruned<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}
