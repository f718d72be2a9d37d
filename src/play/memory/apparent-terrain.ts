// What a player may come to know of a piece or a light. This is the allow-list for terrain.

import { entryOf } from "../../rules/rulebook.ts";
import { type Board, lengthInUnits } from "../../scene/board.ts";
import { isHiddenHazard, type Kind } from "../../scene/kinds.ts";
import type { Level } from "../../scene/levels.ts";
import type { Piece } from "../../scene/pieces.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { coversWholeMap } from "../../scene/shapes.ts";
import { withoutGaps } from "../records.ts";
import type { ApparentTerrain } from "./memory.ts";

/** Whether pieces of this type open and shut. */
export function isDoor({ rules }: Board, type: string): boolean {
  return entryOf(rules.terrain, type)?.opens !== undefined;
}

/** The fields of every type that show, besides `elevation`. A secret door has them as its wall does. */
const EVIDENT = ["height", "altitude", "realHeight", "stops", "clearWithin", "clearBeyond"];

/** A piece that reaches into a level from below is taken to start on it: what it stands on is not seen from there. */
function cutTo(board: Board, { bottom, top, settings, definition }: Kind, { elevation }: Level): Partial<PieceData> {
  const start = Math.max(bottom, elevation);
  const height = Math.max(top - start, (definition.settings?.height as { min?: number } | undefined)?.min ?? 0);
  return {
    elevation: undefined,
    altitude: lengthInUnits(board, start - elevation),
    height: settings.height === undefined ? undefined : lengthInUnits(board, height),
  };
}

/** As it is on a level, by default its own. */
export function apparentTerrainOf(board: Board, piece: Piece, level = piece.kind.level): ApparentTerrain {
  const { kind } = piece;
  const isCut = level && kind.level && kind.level !== level && !kind.to;
  const data: PieceData = isCut ? { ...piece.data, ...cutTo(board, kind, level) } : piece.data;
  const disguise = kind.opening?.passesFor;
  const { settings = {} } = disguise ? {} : kind.definition;
  const isUsual = (name: string): boolean =>
    settings[name]
      ? kind.settings[name] === settings[name].default && data[name] === piece.data[name]
      : (name === "altitude" || name === "realHeight") && !data[name];
  const told = [...(disguise ? [] : ["elevation"]), ...Object.keys(settings), ...EVIDENT].filter(
    (name) => data[name] !== undefined && !isUsual(name) && !kind.opening?.secretSettings.includes(name),
  );
  return {
    type: disguise ?? kind.type,
    ...(data.oneWay && { oneWay: data.oneWay }),
    ...Object.fromEntries(told.map((name) => [name, data[name]])),
    ...(told.includes("stops") && !("stops" in settings) && { stops: data.stops?.toSorted() }),
    ...(kind.to && { level: (kind.level ?? board.firstLevel).id, to: kind.to.id }),
  };
}

/** Night, fog or a biome over the whole map is no secret: everyone knows the weather and the country. */
export function isAmbient({ data, kind }: Piece): boolean {
  return coversWholeMap(data) && !isHiddenHazard(kind);
}

export function publicGlow(light: Omit<LightData, "at">): Omit<LightData, "at" | "id"> {
  const { radius, dimRadius, lit, colour, angle, direction, throughWalls } = light;
  return withoutGaps({ radius, dimRadius, lit, colour, angle, direction, throughWalls });
}
