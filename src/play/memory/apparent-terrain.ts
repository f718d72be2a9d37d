// What a player may come to know of a piece or a light. This is the allow-list for terrain.

import { entryOf } from "../../rules/rulebook.ts";
import type { Board } from "../../scene/board.ts";
import { isHiddenHazard } from "../../scene/kinds.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { LightData } from "../../scene/schema.ts";
import { coversWholeMap } from "../../scene/shapes.ts";
import { withoutGaps } from "../records.ts";
import type { ApparentTerrain } from "./memory.ts";

/** Whether pieces of this type open and shut. */
export function isDoor({ rules }: Board, type: string): boolean {
  return entryOf(rules.terrain, type)?.opens !== undefined;
}

export function apparentTerrainOf({ data, kind }: Piece): ApparentTerrain {
  const oneWay = data.oneWay && { oneWay: data.oneWay };
  if (kind.opening?.passesFor) return { type: kind.opening.passesFor, ...oneWay };
  const { settings = {} } = kind.definition;
  const told = ["elevation", ...Object.keys(settings)].filter(
    (name) =>
      data[name] !== undefined &&
      kind.settings[name] !== settings[name]?.default &&
      !kind.opening?.secretSettings.includes(name),
  );
  return { type: kind.type, ...oneWay, ...Object.fromEntries(told.map((name) => [name, data[name]])) };
}

/** Night, fog or a biome over the whole map is no secret: everyone knows the weather and the country. */
export function isAmbient({ data, kind }: Piece): boolean {
  return coversWholeMap(data) && !isHiddenHazard(kind);
}

export function publicGlow(light: Omit<LightData, "at">): Omit<LightData, "at" | "id"> {
  const { radius, dimRadius, lit, colour, angle, direction, throughWalls } = light;
  return withoutGaps({ radius, dimRadius, lit, colour, angle, direction, throughWalls });
}
