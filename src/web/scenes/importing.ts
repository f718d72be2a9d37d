import type { StoredPicture } from "../../server/protocol.ts";
import { ServerError } from "../connection/http.ts";
import type { OpenTable } from "../game-master-page/table.ts";
import { createStore } from "../ui/store.ts";
import { complain } from "../ui/toasts.tsx";
import type { Library } from "./library.ts";

/** A table that has just been made from a bare picture, and has yet to be given its grid. */
export const unaligned = createStore<string | undefined>(undefined);

/** Asks for files as the browser does. There are none if the user thinks better of it. */
export function chooseFiles(options: { accept?: string; multiple?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.click();
  return new Promise((resolve) => {
    for (const type of ["change", "cancel"]) input.addEventListener(type, () => resolve([...(input.files ?? [])]));
  });
}

/** Stores a picture with the table, or says why not. With no file, it asks for one. */
export async function choosePicture({ api, id }: OpenTable, file?: File): Promise<StoredPicture | undefined> {
  try {
    const [chosen] = file ? [file] : await chooseFiles({ accept: "image/png, image/jpeg, image/webp, image/avif" });
    return chosen && (await api.addPicture(id, chosen));
  } catch (error) {
    complain(error);
    return undefined;
  }
}

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Makes a scene of files that belong together and opens it. With a `level`, of that one alone. */
export async function importFiles(library: Library, files: readonly File[], level?: string): Promise<void> {
  const { api, show, open } = library;
  if (files.length === 0) return;
  const name = files.length > 3 ? `${files.length} files` : files.map((file) => file.name).join(", ");
  show({ dialog: "reading", name });
  try {
    const { table, levels, notes, format } = await api.importFiles(files, level);
    if (format === "picture") unaligned.set(table.id);
    await open(table.id);
    const choose = (id: string) => importFiles(library, files, id);
    const onPress = () => show({ dialog: "levels", about: "It opens as a scene of its own.", levels, choose });
    const offer = levels.length > 1 ? { label: "Open one level alone", onPress } : undefined;
    if (notes.length > 0) show({ dialog: "report", title: "Notes on this map", lines: notes, offer });
  } catch (error) {
    const lines = error instanceof ServerError ? error.messages : [String(error)];
    show({ dialog: "report", title: `${name} could not be opened`, lines });
  }
}
