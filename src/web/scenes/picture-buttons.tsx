import { Grid3x3, ImageOff, ImagePlus } from "lucide-react";
import type { ReactElement } from "react";
import type { Level } from "../../scene/index.ts";
import { pictureOn } from "../../scene/index.ts";
import { useTable } from "../game-master-page/table.ts";
import { toolInHand } from "../game-master-page/tool.ts";
import { showLevel } from "../stage/level.ts";
import { alignTool } from "../tools/align/align-tool.tsx";
import { Button, IconButton } from "../ui/buttons.tsx";
import { removeMapPicture, setMapPicture } from "./map-picture.ts";

interface PictureProps {
  level: Level;
  /** For a row of a list. */
  small?: boolean;
  /** The map is what to look at next. */
  onDone: () => void;
}

/** Adds, changes, aligns and removes a level's picture. */
export function PictureButtons({ level, small, onDone }: PictureProps): ReactElement {
  const table = useTable();
  const picture = pictureOn(table.scene, level);
  const align = (): void => {
    onDone();
    showLevel(level);
    toolInHand.set(alignTool);
  };
  const AlignButton = small ? IconButton : Button;
  return (
    <>
      <Button
        icon={ImagePlus}
        tone={small ? "quiet" : "plain"}
        label={picture ? "Change the picture" : "Add a picture"}
        onPress={() => setMapPicture(table, undefined, level).then((done) => done && onDone())}
      />
      {picture && <AlignButton icon={Grid3x3} label={alignTool.shortcut.label} onPress={align} />}
      {picture && (
        <IconButton icon={ImageOff} label="Remove the picture" onPress={() => removeMapPicture(table, level)} />
      )}
    </>
  );
}
