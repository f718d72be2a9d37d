// One level of a scene, as a flat scene of its own.
import { type Level, levelNamed } from "../scene/levels.ts";
import { pictureOn } from "../scene/picture.ts";
import type { Piece } from "../scene/pieces.ts";
import type { Scene } from "../scene/scene.ts";
import type { PieceData, SceneData } from "../scene/schema.ts";
import { onLevel } from "../scene/storeys.ts";
import { pruned, tidy } from "./importing.ts";
import { takeNotes } from "./notes.ts";
import type { Reading } from "./reading.ts";

export const levelsIn = ({ levels = [] }: SceneData): Reading["levels"] =>
  levels.map(({ id, name = id }) => ({ id, name }));

const withoutLevel = <Data extends { level?: string | undefined }>(data: Data): Data =>
  pruned({ ...data, level: undefined });

/** Of a piece that rises from a level below, the part above this one's floor. */
function partOn(level: Level, { kind, data }: Piece, scale: number): PieceData {
  if (!kind.level || kind.level === level) return data;
  const bottom = Math.max(kind.bottom, level.elevation);
  const altitude = tidy((bottom - level.elevation) * scale) || undefined;
  return { ...data, altitude, height: kind.height && tidy((kind.top - bottom) * scale) };
}

/** Its data, with notes on what that leaves behind. */
export function levelAlone(scene: Scene, id: string): Pick<Reading, "data" | "notes"> {
  const { board, data } = scene;
  const level = levelNamed(board, id, ["level"]);
  const { terrain, lights, creatures } = onLevel(scene, level);
  const pieces = terrain.pieces.filter(({ kind }) => !kind.to);
  const notes = takeNotes();
  notes.add("The other levels ({n}) are left out, and this one has ground everywhere.", board.levels.length - 1);
  notes.add("Its stairs and ladders ({n}) are left out too.", terrain.pieces.length - pieces.length);
  const alone = pruned({
    ...data,
    name: data.name && board.levels.length > 1 ? `${data.name}: ${level.name}` : data.name,
    levels: undefined,
    picture: pictureOn(scene, level),
    terrain: pieces.map((piece) => withoutLevel(partOn(level, piece, board.scale))),
    lights: lights.map((light) => withoutLevel(light.data)),
    creatures: creatures.map((creature) => withoutLevel(creature.data)),
  });
  return { data: alone, notes: notes.list() };
}
