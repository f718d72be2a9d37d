// What belongs to the scene as a whole.
import { FilePlus2, Pencil, StairsArrowUpRight, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { packsOf } from "../../rules/index.ts";
import { coversWholeMap, lengthOfCells, pictureOn } from "../../scene/index.ts";
import { loadSystem, type SystemName } from "../../systems/index.ts";
import { pinningPictures } from "../editing/levels.ts";
import { Swatch } from "../editing/swatch.tsx";
import { mapStyle } from "../game-master-page/map-style.ts";
import { idsOf, select } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { LengthField } from "../inspector/lengths.tsx";
import { nameOfType } from "../inspector/piece-form.tsx";
import { showLevelList } from "../levels/level-list.tsx";
import { showLevel } from "../stage/level.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { inWords, NumberField, optionsOf, Segments, Switch, TextField } from "../ui/fields.tsx";
import { useStore } from "../ui/store.ts";
import { Dialog, Fold } from "../ui/surfaces.tsx";
import { chooseTheme, theme } from "../ui/theme.ts";
import { complain } from "../ui/toasts.tsx";
import { nameOfLevel } from "../ui/wording.ts";
import { useOpenFiles } from "./file-drop.tsx";
import { type GridData, GridFields, typeOf } from "./grid-fields.tsx";
import { carriedOver, type Listed, packsInForce } from "./house-packs.ts";
import { chooseFiles } from "./importing.ts";
import { changeLayout } from "./layout-change.tsx";
import { PictureButtons } from "./picture-buttons.tsx";
import { RulingsOnly } from "./rulings-only.tsx";
import { SystemField, systemField, USUAL_SYSTEM } from "./system-field.tsx";

interface Closing {
  onClose: () => void;
}

function Game(): ReactElement {
  const table = useTable();
  const change = (system: SystemName): unknown =>
    changeLayout(table, "Change the game", ({ data: { rules } }) => ({
      system: systemField(system) ?? null,
      rules: rules && carriedOver(rules, system),
    }));
  const choose = (system: SystemName): unknown =>
    loadSystem(system).then(
      () => change(system),
      () => complain("The rules of that game did not arrive. Load the page again."),
    );
  return (
    <>
      <SystemField value={table.scene.data.system ?? USUAL_SYSTEM} onChange={choose} />
      <RulingsOnly />
    </>
  );
}

function Layout(): ReactElement {
  const table = useTable();
  const { scene, edit } = table;
  const { name = "", size, grid } = scene.data;
  const { cells } = scene.board.space;
  const [type, cell] = [typeOf(grid), cells.cell * scene.board.scale];
  const resize = (axis: number, length: number | undefined): unknown =>
    length &&
    changeLayout(table, "Shrink the map", ({ data }) => ({
      size: axis === 0 ? [length, data.size[1]] : [data.size[0], length],
      ...pinningPictures(data),
    }));
  const regrid = (wanted: GridData): unknown =>
    changeLayout(table, wanted ? "Change the grid" : "Turn the grid off", () => ({ grid: wanted ?? null }));
  // Hexes are no round number of feet apart, so their map is measured in whole ones.
  const side = (label: string, axis: number): ReactElement =>
    type === "square" ? (
      <LengthField label={label} min={cell} value={size[axis]} onChange={(length) => resize(axis, length)} />
    ) : (
      <NumberField
        label={label}
        unit={cells.names[1]}
        min={1}
        whole
        value={[cells.columns, cells.rows][axis]}
        onChange={(count) => count && resize(axis, lengthOfCells(type, cell, axis, count))}
      />
    );
  return (
    <>
      <TextField
        label="Name"
        value={name}
        fault={(text) => (text ? undefined : "Give it a name.")}
        onChange={(name) => edit(() => ({ set: { name } }))}
      />
      <div className="columns">
        {side("Width", 0)}
        {side("Height", 1)}
      </div>
      <Game />
      <GridFields grid={grid} diagonals={scene.board.rules.movement.diagonals} onChange={regrid} />
    </>
  );
}

/** With several levels, each has its picture in their list. */
function PictureAndLevels({ onClose }: Closing): ReactElement {
  const { levels } = useTable().scene.board;
  const editLevels = (): void => {
    onClose();
    showLevelList();
  };
  return (
    <>
      {levels.length === 1 && (
        <div className="row spread">
          <PictureButtons level={levels[0]} onDone={onClose} />
        </div>
      )}
      <Button
        icon={StairsArrowUpRight}
        label={levels.length > 1 ? "Levels and their pictures" : "Add levels"}
        onPress={editLevels}
      />
    </>
  );
}

/** These pieces have no shape on the map to click. */
function WholeMap({ onClose }: Closing): ReactElement | false {
  const { scene, edit } = useTable();
  const pieces = scene.terrain.pieces.filter(({ data }) => coversWholeMap(data));
  const names = pieces.map(({ kind: { type, level } }) => {
    const name = nameOfType(scene.board, type);
    return level && scene.board.levels.length > 1 ? `${name} (${nameOfLevel(level)})` : name;
  });
  return (
    pieces.length > 0 && (
      <Fold title="Over the whole map" summary={names.join(", ")}>
        {pieces.map((piece, i) => (
          <div key={piece.id} className="row">
            <Swatch piece={piece.data} />
            <span className="grow">{names[i]}</span>
            <IconButton
              icon={Pencil}
              label={`Edit ${names[i]}`}
              onPress={() => {
                onClose();
                if (piece.kind.level) showLevel(piece.kind.level);
                select({ terrain: [piece] });
              }}
            />
            <IconButton
              icon={Trash2}
              label={`Remove ${names[i]}`}
              onPress={() => edit(() => ({ remove: idsOf({ terrain: [piece] }) }))}
            />
          </div>
        ))}
      </Fold>
    )
  );
}

function Packs(): ReactElement {
  const table = useTable();
  const openFiles = useOpenFiles();
  const listed = packsInForce(table.scene);
  const enlist = (pack: Listed, wanted: boolean): unknown =>
    changeLayout(table, wanted ? "Add the pack" : "Take the pack out", (now) => {
      const others = packsInForce(now).filter((other) => other !== pack);
      return { rules: wanted ? [...others, pack] : others };
    });
  return (
    <Fold title="Rule packs" summary={`${listed.length} in force`}>
      {packsOf(table.scene.data.system).map(({ name, summary }) => (
        <Switch
          key={name}
          label={inWords(name)}
          hint={summary}
          value={listed.includes(name)}
          onChange={(wanted) => enlist(name, wanted)}
        />
      ))}
      {listed.map(
        (pack) =>
          typeof pack !== "string" && (
            <div key={pack.name} className="row">
              <span className="grow">
                {inWords(pack.name)}
                <span className="hint">{pack.summary}</span>
              </span>
              <IconButton icon={Trash2} label={`Remove ${pack.name}`} onPress={() => enlist(pack, false)} />
            </div>
          ),
      )}
      <Button
        icon={FilePlus2}
        label="Add a house pack"
        onPress={async () => openFiles(await chooseFiles({ accept: ".yaml, .yml, .json" }))}
      />
    </Fold>
  );
}

function Display(): ReactElement {
  const { scene } = useTable();
  const { data, board } = scene;
  const style = useStore(mapStyle);
  return (
    <Fold title="On this screen" summary="Theme, grid lines">
      <Segments
        label="Theme"
        options={optionsOf(["light", "dark"] as const)}
        value={useStore(theme)}
        onChange={chooseTheme}
      />
      {data.grid && (
        <Switch label="Draw the grid" value={style.grid} onChange={(grid) => mapStyle.set({ ...style, grid })} />
      )}
      {board.levels.some((level) => pictureOn(scene, level)) && (
        <Switch
          label="Draw walls and terrain over the picture"
          value={style.tracing}
          onChange={(tracing) => mapStyle.set({ ...style, tracing })}
        />
      )}
    </Fold>
  );
}

export function Settings({ onClose }: Closing): ReactElement {
  const { description } = useTable().scene.data;
  return (
    <Dialog title="Scene settings" onClose={onClose}>
      {description && <p className="hint">{description}</p>}
      <Layout />
      <PictureAndLevels onClose={onClose} />
      <WholeMap onClose={onClose} />
      <Packs />
      <Display />
    </Dialog>
  );
}
