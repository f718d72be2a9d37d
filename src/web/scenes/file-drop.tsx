import { FileUp } from "lucide-react";
import { type ReactElement, useContext, useEffect, useState } from "react";
import { FileError } from "../../formats/index.ts";
import { TableContext } from "../game-master-page/table.ts";
import { useLatest } from "../ui/latest.ts";
import { DroppedPicture } from "./dropped-picture.tsx";
import { addPack } from "./house-packs.ts";
import { importFiles } from "./importing.ts";
import { useLibrary } from "./library.ts";

/** Packs on their own join the open scene. Anything else becomes a new scene. */
export function useOpenFiles(): (files: readonly File[]) => Promise<void> {
  const library = useLibrary();
  const table = useContext(TableContext);
  return async (files) => {
    try {
      if (table && files.length === 1 && (await addPack(table, files[0]))) return;
    } catch (error) {
      const lines = error instanceof FileError ? error.messages : [String(error)];
      return library.show({ dialog: "report", title: `${files[0].name} could not be opened`, lines });
    }
    await importFiles(library, files);
  };
}

const PICTURE = /\.(png|jpe?g|webp|avif)$/i;

/** Takes files dropped anywhere on the window. */
export function FileDrop(): ReactElement | false {
  const table = useContext(TableContext);
  const open = useOpenFiles();
  const [picture, setPicture] = useState<File>();
  const openFiles = useLatest((files: File[]) =>
    table && files.length === 1 && PICTURE.test(files[0].name) ? setPicture(files[0]) : open(files),
  );
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (name: "dragover" | "dragleave" | "drop", run: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        run(event);
      };
      addEventListener(name, listener, { signal: listening.signal });
    };
    on("dragover", () => setOver(true));
    on("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    on("drop", ({ dataTransfer }) => {
      setOver(false);
      openFiles.current([...(dataTransfer?.files ?? [])]);
    });
    return () => listening.abort();
  }, [openFiles]);
  if (picture) return <DroppedPicture file={picture} onClose={() => setPicture(undefined)} />;
  return (
    over && (
      <div className="backdrop file-drop">
        <div className="floating">
          <FileUp aria-hidden />
          <h2>Drop to open</h2>
          <p className="hint">A map with its levels and pictures, a scene, a picture or a rule pack.</p>
        </div>
      </div>
    )
  );
}
