// A game master's own rule packs, which join the open scene.
import { decodeSource, extensionOf, isPackFile, openPackFile, YAML_EXTENSIONS } from "../../formats/index.ts";
import { LIMITS, type Scene } from "../../index.ts";
import { BUILT_IN_PACK_NAMES, type Pack, packsOf } from "../../rules/index.ts";
import type { SystemName } from "../../systems/index.ts";
import type { Editor } from "../game-master-page/table.ts";
import { toast } from "../ui/toasts.tsx";
import { changeLayout } from "./layout-change.tsx";

export type Listed = string | Pack;

/** A list with no pack of another system. If it names none of this one's, it has those that are on by default. */
export function carriedOver(listed: readonly Listed[], system: SystemName | undefined): Listed[] {
  const isOwn = (pack: Listed): boolean => packsOf(system).some(({ name }) => name === pack);
  const kept = listed.filter((pack) => typeof pack !== "string" || isOwn(pack));
  return kept.some(isOwn) ? kept : [...BUILT_IN_PACK_NAMES.filter(isOwn), ...kept];
}

export function packsInForce({ data: { rules = BUILT_IN_PACK_NAMES, system } }: Scene): readonly Listed[] {
  return rules.some((pack) => typeof pack === "string") ? carriedOver(rules, system) : rules;
}

/** Adds the pack in a file, in place of any of the same name. False if the file is no pack. Throws a `FileError`. */
export async function addPack(editor: Editor, file: File): Promise<boolean> {
  // A large map need not be read here, only to find that it is no pack.
  if (file.size > LIMITS.yamlBytes || ![...YAML_EXTENSIONS, "json"].includes(extensionOf(file.name))) return false;
  const source = decodeSource(file.name, new Uint8Array(await file.arrayBuffer()));
  if (!(await isPackFile(source))) return false;
  const pack = await openPackFile(source, editor.sceneNow().data.system);
  const added = await changeLayout(editor, "Use this pack", (scene) => {
    const listed = packsInForce(scene);
    const older = listed.findIndex((other) => typeof other !== "string" && other.name === pack.name);
    return { rules: older < 0 ? [...listed, pack] : listed.with(older, pack) };
  });
  if (added)
    toast(`The pack “${pack.name}” is in force.${pack.terrain ? " Its terrain is at the top of the palette." : ""}`);
  return true;
}
