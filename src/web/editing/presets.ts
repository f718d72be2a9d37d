// The packs' ready-made lights and creatures, in a scene's own unit.

import type { CreatureData } from "../../index.ts";
import { LIGHT_PRESETS, USUAL_LIGHT } from "../../rules/index.ts";
import { type Board, lengthInUnits } from "../../scene/index.ts";
import type { CreaturePreset } from "../../systems/index.ts";

export function glowOf(board: Board, name: string): { radius: number; dimRadius: number } {
  const { radius, dimRadius } = LIGHT_PRESETS.find((preset) => preset.name === name) ?? LIGHT_PRESETS[0];
  return { radius: lengthInUnits(board, radius), dimRadius: lengthInUnits(board, dimRadius) };
}

export const carriedLight = (board: Board): CreatureData["light"] => glowOf(board, USUAL_LIGHT);

const LENGTHS = ["size", "height", "speed", "climbSpeed", "flySpeed", "reach", "range", "longRange"];

export function creatureOf(board: Board, { summary: _, ...preset }: CreaturePreset): Omit<CreatureData, "id" | "at"> {
  const isLength = (field: string): boolean => LENGTHS.includes(field) || field in board.rules.senses;
  const converted = <T extends object>(fields: T): T =>
    Object.fromEntries(
      Object.entries(fields).map(([field, value]) => [
        field,
        typeof value === "number" && isLength(field) ? lengthInUnits(board, value) : value,
      ]),
    ) as T;
  return {
    ...converted(preset),
    traits: preset.traits && [...preset.traits],
    senses: preset.senses && converted(preset.senses),
    weapons: preset.weapons.map((weapon) => converted(weapon)),
  };
}

const PLAIN_TOKEN: CreaturePreset = { name: "Token", summary: "Just a name and a size", side: "foes", weapons: [] };

/** For a table of rulings only: a plain token, and the presets without the numbers that dice are rolled with. */
export function withoutStatistics(presets: readonly CreaturePreset[]): CreaturePreset[] {
  return [
    PLAIN_TOKEN,
    ...presets.map(({ ac, dexBonus, hp, attacks, saves, skills, weapons, ...rest }) => ({
      ...rest,
      weapons: weapons.map(({ bonus, damage, ...weapon }) => weapon),
    })),
  ];
}
