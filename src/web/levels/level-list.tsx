// The game master's list of levels: their names, elevations and pictures.
import { ArrowDownToLine, ArrowUpToLine, Pencil, Trash2 } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { FURTHEST, type Level, type LevelData, lengthInUnits } from "../../scene/index.ts";
import { addingLevel, changingLevel, newLevel } from "../editing/levels.ts";
import { useTable } from "../game-master-page/table.ts";
import { LengthField } from "../inspector/lengths.tsx";
import { changeOrAsk } from "../scenes/layout-change.tsx";
import { PictureButtons } from "../scenes/picture-buttons.tsx";
import { showLevel } from "../stage/level.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { TextField } from "../ui/fields.tsx";
import { createStore, useStore } from "../ui/store.ts";
import { Dialog } from "../ui/surfaces.tsx";
import { nameOfLevel } from "../ui/wording.ts";
import { planRemoval } from "./removal.ts";

const listShown = createStore(false);
const close = (): void => listShown.set(false);
export const showLevelList = (): void => listShown.set(true);

/** Each adds a level, and shows it. */
export function AddLevelButtons(): ReactElement {
  const { edit } = useTable();
  const add = async (by: 1 | -1): Promise<void> => {
    let added: LevelData | undefined;
    const done = await edit((scene) => {
      added = newLevel(scene, by);
      return addingLevel(scene, added);
    });
    if (done && added) showLevel(added);
  };
  return (
    <div className="field">
      <span>Add a level</span>
      <div className="columns">
        <Button icon={ArrowUpToLine} label="Above" onPress={() => add(1)} />
        <Button icon={ArrowDownToLine} label="Below" onPress={() => add(-1)} />
      </div>
    </div>
  );
}

function LevelRow({ level }: { level: Level }): ReactElement {
  const table = useTable();
  const { board } = table.scene;
  const name = nameOfLevel(level);
  const change = (fields: Partial<LevelData>): unknown => table.edit((scene) => changingLevel(scene, level.id, fields));
  const others = board.levels.filter((other) => other !== level);
  const elevationOf = ({ elevation }: Level): number => lengthInUnits(board, elevation);
  const taken = (elevation: number | undefined): string | undefined => {
    const other = others.find((each) => elevationOf(each) === elevation);
    return other && `${nameOfLevel(other)} is there.`;
  };
  return (
    <li aria-label={name}>
      <TextField
        label="Name"
        value={name}
        fault={(text) => (text ? undefined : "Give it a name.")}
        onChange={(name) => change({ name })}
      />
      <LengthField
        label="Elevation"
        min={-FURTHEST}
        value={elevationOf(level)}
        fault={(elevation = 0) => taken(elevation)}
        onChange={(elevation = 0) => change({ elevation })}
      />
      <div className="row">
        <PictureButtons level={level} small onDone={close} />
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          isDisabled={others.length === 0}
          onPress={() => changeOrAsk(table, `Remove ${name}`, (scene) => planRemoval(scene, level))}
        />
      </div>
    </li>
  );
}

export const EditLevelsButton = (): ReactElement => (
  <IconButton icon={Pencil} label="Edit the levels" onPress={showLevelList} />
);

export function LevelList(): ReactElement | false {
  const { levels } = useTable().scene.board;
  useEffect(() => close, []);
  return (
    useStore(listShown) && (
      <Dialog title="Levels" className="level-list" onClose={close}>
        <ol>
          {levels.toReversed().map((level) => (
            <LevelRow key={level.id} level={level} />
          ))}
        </ol>
        <AddLevelButtons />
      </Dialog>
    )
  );
}
