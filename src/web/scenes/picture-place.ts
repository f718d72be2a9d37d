// Where a scene's picture belongs while it has none. A scene has no field for that, so the browser keeps it.

import type { Reading } from "../../formats/reading.ts";
import { decodeSource } from "../../formats/source.ts";
import { remember, remembered } from "../ui/storage.ts";

type Rect = Reading["pictureRect"];

export function picturePlaceOf(table: string): Rect {
  return JSON.parse(remembered(`picture.${table}`) ?? "null") ?? undefined;
}

export function keepPicturePlace(table: string, rect: Rect): void {
  remember(`picture.${table}`, JSON.stringify(rect ?? null));
}

/** The place that a map among these files gives its picture. The others are pictures and packs, which do not read as one. */
export async function picturePlaceIn(files: readonly File[], level: string | undefined): Promise<Rect> {
  const { readSceneFile } = await import("../../formats/open.ts");
  const read = async (file: File): Promise<Reading> =>
    readSceneFile(decodeSource(file.name, new Uint8Array(await file.arrayBuffer())), { level });
  return (await Promise.any(files.filter(({ type }) => !type.startsWith("image/")).map(read))).pictureRect;
}
