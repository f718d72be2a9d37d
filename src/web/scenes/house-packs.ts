// A game master's own rule packs, which join the open scene.
import { FileError } from "../../formats/file-error.ts";
import { decodeSource, extensionOf, locateFaults, parseSource } from "../../formats/source.ts";
import { InputError } from "../../rules/faults.ts";
import { type Pack, rulebookSchema } from "../../rules/pack.ts";
import { BUILT_IN_PACKS, openRulebook } from "../../rules/rulebook.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Editor } from "../table/table.ts";
import { toast } from "../ui/toasts.tsx";

export type Listed = string | Pack;

export const nameOfPack = (pack: Listed): string => (typeof pack === "string" ? pack : pack.name);

export function packsOf({ data }: Scene): readonly Listed[] {
  return data.rules ?? BUILT_IN_PACKS.map(nameOfPack);
}

/** In bytes. No pack comes near it, and a map need not be read here only to find that it is none. */
const LARGEST_PACK = 2e6;

/** A pack has a rulebook's tables, where a scene has a size and lists. */
function isPack(data: unknown): data is Partial<Pack> {
  if (typeof data !== "object" || data === null || "size" in data || "unit" in data) return false;
  return Object.entries(data).some(([key, value]) => key in rulebookSchema.shape && !Array.isArray(value));
}

/** Adds the pack in a file, in place of any of the same name. False if the file is no pack. Throws a `FileError`. */
export async function addPack({ edit, sceneNow }: Editor, file: File): Promise<boolean> {
  if (file.size > LARGEST_PACK || !["yaml", "yml", "json"].includes(extensionOf(file.name))) return false;
  const source = decodeSource(file.name, new Uint8Array(await file.arrayBuffer()));
  const data = await parseSource(source);
  if (!isPack(data)) return false;
  const pack: Pack = { ...data, name: String(data.name ?? file.name.replace(/\.\w+$/, "")) };
  const listed = packsOf(sceneNow());
  const older = listed.findIndex((other) => typeof other !== "string" && other.name === pack.name);
  const rules = older < 0 ? [...listed, pack] : listed.with(older, pack);
  try {
    openRulebook(rules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Each path starts with the pack's place under `rules`, which is no part of its file.
    const faults = error.faults.map(({ path, message }) => ({ path: path.slice(2), message }));
    throw new FileError(await locateFaults(source, faults));
  }
  const types = Object.keys(pack.terrain ?? {});
  if (await edit(() => ({ set: { rules } })))
    toast(
      `The pack “${pack.name}” is in force.${types.length > 0 ? " Its terrain is at the top of the palette." : ""}`,
    );
  return true;
}
