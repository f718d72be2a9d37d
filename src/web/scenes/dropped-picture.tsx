import type { ReactElement } from "react";
import { changeCreatures } from "../editing/commands.ts";
import { useSelected } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/surfaces.tsx";
import { choosePicture, importFiles } from "./importing.ts";
import { useLibrary } from "./library.ts";
import { setMapPicture } from "./map-picture.ts";

/** A picture dropped on an open table could be meant for several things. */
export function DroppedPicture({ file, onClose }: { file: File; onClose: () => void }): ReactElement {
  const library = useLibrary();
  const table = useTable();
  const { creatures } = useSelected();
  const portray = async (): Promise<void> => {
    const stored = await choosePicture(table, file);
    if (stored) await changeCreatures(table, creatures, () => ({ picture: stored.src }));
  };
  const use = (label: string, work: () => unknown): ReactElement => (
    <Button
      label={label}
      onPress={() => {
        onClose();
        work();
      }}
    />
  );
  return (
    <Dialog title={`What is ${file.name} for?`} onClose={onClose}>
      {use("A new scene", () => importFiles(library, [file]))}
      {use("The map of this scene", () => setMapPicture(table, file))}
      {creatures.length > 0 &&
        use(creatures.length > 1 ? "The selected creatures" : `The token of ${creatures[0].name}`, portray)}
    </Dialog>
  );
}
