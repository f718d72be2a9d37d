// The terrain tool and the wall tool are one thing, with different palettes and shapes.
import { BrickWall, Brush, Circle, type LucideIcon, PaintBucket, Pentagon, Spline, Square, Trees } from "lucide-react";
import { type ComponentType, type ReactElement, useMemo } from "react";
import type { TerrainType } from "../../../rules/pack.ts";
import { USUAL_GROUNDS, USUAL_WALLS } from "../../../rules/packs/staples.ts";
import type { Board } from "../../../scene/board.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { PieceData } from "../../../scene/schema.ts";
import { addAndSelect } from "../../editing/commands.ts";
import { Swatch } from "../../editing/swatch.tsx";
import { useTable } from "../../game-master-page/table.ts";
import { type Tool, useHint } from "../../game-master-page/tool.ts";
import { fieldsOf, labelOfSetting, nameOfType, PieceForm, usualWidth } from "../../inspector/piece-form.tsx";
import { packsOf } from "../../scenes/house-packs.ts";
import { usePointer } from "../../stage/pointer.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { defineShortcut, type Shortcut } from "../../ui/shortcuts.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { Fold } from "../../ui/surfaces.tsx";
import { chosenFromList, ToolPanel, useListShown } from "../tool-panel.tsx";
import { BrushDrawing } from "./brush.tsx";
import { isOpening, LineDrawing, PolygonDrawing } from "./chain.tsx";
import { Palette } from "./palette.tsx";
import type { DrawingProps } from "./sketch.ts";
import { CircleDrawing, RectangleDrawing, RoomDrawing } from "./stretched.tsx";

function WholeMapDrawing({ piece }: DrawingProps): null {
  const table = useTable();
  usePointer({
    click: (_, count) => count > 1 || !!addAndSelect(table, () => ({ terrain: [{ ...piece, width: undefined }] })),
    cursor: () => "cell",
  });
  useHint("Click the map to cover all of it.");
  return null;
}

interface Way {
  readonly icon: LucideIcon;
  readonly shortcut: Shortcut;
  readonly Drawing: ComponentType<DrawingProps>;
}

const TERRAIN = defineShortcut("Tools", "Terrain", "T");
const WALLS = defineShortcut("Tools", "Walls and doors", "W");

const way = (icon: LucideIcon, label: string, key: string, Drawing: Way["Drawing"]): Way => ({
  icon,
  shortcut: defineShortcut("Drawing", label, key),
  Drawing,
});
const BRUSH = way(Brush, "Brush", "1", BrushDrawing);
const RECTANGLE = way(Square, "Rectangle", "2", RectangleDrawing);
const CIRCLE = way(Circle, "Circle", "3", CircleDrawing);
const POLYGON = way(Pentagon, "Polygon", "4", PolygonDrawing);
const LINE = way(Spline, "Line", "5", LineDrawing);
const WHOLE_MAP = way(PaintBucket, "Whole map", "6", WholeMapDrawing);
const ROOM = way(Square, "Room", "2", RoomDrawing);

function fits(board: Board, type: string, way: Way): boolean {
  const { form } = board.rules.terrain[type];
  if (isOpening(board, type)) return way === LINE;
  return way === WHOLE_MAP ? form === "area" : way !== BRUSH || form !== "line";
}

interface Kit {
  /** The first is in hand to begin with. */
  readonly ways: readonly Way[];
  readonly usual: readonly string[];
  offers(type: TerrainType): boolean;
}

/** House packs' types come first, then the usual ones, then the rest by name. */
function typesIn(scene: Scene, kit: Kit): string[] {
  const { board } = scene;
  const house = packsOf(scene).flatMap((pack) => (typeof pack === "string" ? [] : Object.keys(pack.terrain ?? {})));
  const offered = Object.keys(board.rules.terrain)
    .filter((type) => kit.offers(board.rules.terrain[type]))
    .sort((a, b) => nameOfType(board, a).localeCompare(nameOfType(board, b)));
  return [...new Set([...house, ...kit.usual, ...offered])].filter((type) => offered.includes(type));
}

function drawingTool(icon: LucideIcon, shortcut: Shortcut, kit: Kit): Tool {
  const chosenWay = createStore(kit.ways[0]);
  const draft = createStore<{ readonly piece: PieceData; readonly unit?: string }>({ piece: { type: kit.usual[0] } });

  function Active(): ReactElement {
    const { scene } = useTable();
    const { board } = scene;
    const { unit } = board;
    const types = useMemo(() => typesIn(scene, kit), [scene]);
    const drafted = useStore(draft);
    const typeName = types.includes(drafted.piece.type) ? drafted.piece.type : types[0];
    // Settings made for another scene may be in another unit, or of another pack.
    const piece = drafted.unit === unit && drafted.piece.type === typeName ? drafted.piece : { type: typeName };
    const type = board.rules.terrain[typeName];
    const wanted = useStore(chosenWay);
    const way = fits(board, typeName, wanted) ? wanted : LINE;
    const line = way === LINE;
    const area = type.form !== "line" && (line ? !!(piece.width ?? usualWidth(type)) : way !== ROOM);
    const settings = fieldsOf(type, { area, line });
    const ShapeButton = kit.ways.length > 2 ? IconButton : Button;
    const choose = (type: string): void => {
      if (type !== typeName) draft.set({ piece: { type }, unit });
      chosenFromList();
    };
    return (
      <ToolPanel label={shortcut.label} title={nameOfType(board, typeName)} badge={<Swatch piece={piece} />}>
        <div className="shapes">
          {kit.ways.map((each) => (
            <ShapeButton
              key={each.shortcut.label}
              icon={each.icon}
              label={each.shortcut.label}
              shortcut={each.shortcut}
              tone="quiet"
              isSelected={each === way}
              isDisabled={!fits(board, typeName, each)}
              onPress={() => chosenWay.set(each)}
            />
          ))}
        </div>
        {useListShown() ? (
          <Palette types={types} chosen={typeName} onChoose={choose} />
        ) : (
          <p className="hint">{type.summary}</p>
        )}
        <way.Drawing piece={area ? piece : { ...piece, elevation: undefined }} />
        {settings.length > 0 && (
          <Fold title="Settings" summary={settings.map(labelOfSetting).join(", ")}>
            <PieceForm
              key={typeName}
              pieces={[piece]}
              drawn={{ area, line }}
              change={(make) => draft.set({ piece: { ...piece, ...make(piece) }, unit })}
            />
          </Fold>
        )}
      </ToolPanel>
    );
  }
  return { icon, shortcut, Active };
}

export const terrainTool = drawingTool(Trees, TERRAIN, {
  ways: [BRUSH, RECTANGLE, CIRCLE, POLYGON, LINE, WHOLE_MAP],
  usual: USUAL_GROUNDS,
  offers: () => true,
});

export const wallTool = drawingTool(BrickWall, WALLS, {
  ways: [LINE, ROOM],
  usual: USUAL_WALLS,
  offers: ({ form }) => form !== "area",
});
