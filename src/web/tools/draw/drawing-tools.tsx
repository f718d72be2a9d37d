// The tools for terrain, walls and floors are one thing, with different palettes and shapes.
import {
  BrickWall,
  Brush,
  Circle,
  type LucideIcon,
  PaintBucket,
  Pentagon,
  Spline,
  Square,
  StairsArrowUpRight,
  Trees,
} from "lucide-react";
import { type ComponentType, type ReactElement, useMemo } from "react";
import type { PieceData, Scene } from "../../../index.ts";
import { type TerrainType, USUAL_FLOORS, USUAL_GROUNDS, USUAL_WALLS } from "../../../rules/index.ts";
import type { Board } from "../../../scene/index.ts";
import { addAndSelect } from "../../editing/commands.ts";
import { hasEffect, joinsLevels, levelBeside, levelField, levelLedTo } from "../../editing/on-level.ts";
import { Swatch } from "../../editing/swatch.tsx";
import { useTable } from "../../game-master-page/table.ts";
import { type Tool, useHint } from "../../game-master-page/tool.ts";
import { fieldsOf, labelOfSetting, nameOfType, PieceForm, usualWidth } from "../../inspector/piece-form.tsx";
import { LeadsToField } from "../../inspector/placement.tsx";
import { packsInForce } from "../../scenes/house-packs.ts";
import { useShownLevel } from "../../stage/level.ts";
import { usePointer } from "../../stage/pointer.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { defineShortcut, type Shortcut } from "../../ui/shortcuts.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { Fold } from "../../ui/surfaces.tsx";
import { chosenFromList, ToolPanel, useListShown } from "../tool-panel.tsx";
import { BrushDrawing } from "./brush.tsx";
import { isOpening, LineDrawing, PolygonDrawing } from "./chain.tsx";
import { FloorAids, HOLE } from "./floor-aids.tsx";
import { Palette } from "./palette.tsx";
import type { DrawingProps } from "./sketch.ts";
import { CircleDrawing, RectangleDrawing, RoomDrawing } from "./two-point-shapes.tsx";

function WholeMapDrawing({ piece }: DrawingProps): null {
  const table = useTable();
  usePointer({
    click: (_, count) => count > 1 || !!addAndSelect(table, () => ({ terrain: [{ ...piece, width: undefined }] })),
    cursor: () => "cell",
  });
  useHint("Click the map to cover all of it.");
  return null;
}

interface DrawingMode {
  readonly icon: LucideIcon;
  readonly shortcut: Shortcut;
  readonly Drawing: ComponentType<DrawingProps>;
}

const TERRAIN = defineShortcut("Tools", "Terrain", "T");
const WALLS = defineShortcut("Tools", "Walls and doors", "W");
const FLOORS = defineShortcut("Tools", "Levels, floors and stairs", "B");

const mode = (icon: LucideIcon, label: string, key: string, Drawing: DrawingMode["Drawing"]): DrawingMode => ({
  icon,
  shortcut: defineShortcut("Drawing", label, key),
  Drawing,
});
const BRUSH = mode(Brush, "Brush", "1", BrushDrawing);
const RECTANGLE = mode(Square, "Rectangle", "2", RectangleDrawing);
const CIRCLE = mode(Circle, "Circle", "3", CircleDrawing);
const POLYGON = mode(Pentagon, "Polygon", "4", PolygonDrawing);
const LINE = mode(Spline, "Line", "5", LineDrawing);
const WHOLE_MAP = mode(PaintBucket, "Whole map", "6", WholeMapDrawing);
const ROOM = mode(Square, "Room", "2", RoomDrawing);

function fits(board: Board, type: string, mode: DrawingMode): boolean {
  if (type === HOLE.id) return [RECTANGLE, CIRCLE, POLYGON].includes(mode);
  const { form } = board.rules.terrain[type];
  if (isOpening(board, type)) return mode === LINE;
  return mode === WHOLE_MAP ? form === "area" : mode !== BRUSH || form !== "line";
}

interface Kit {
  /** The first is in hand to begin with. */
  readonly modes: readonly DrawingMode[];
  readonly usual: readonly string[];
  /** It also cuts holes, and shows the level below. */
  readonly ofFloors?: true;
  offers(type: TerrainType): boolean;
}

/** House packs' types come first, then the usual ones, then the rest by name. */
function typesIn(scene: Scene, kit: Kit): string[] {
  const { board } = scene;
  const house = packsInForce(scene).flatMap((pack) =>
    typeof pack === "string" ? [] : Object.keys(pack.terrain ?? {}),
  );
  const offered = Object.keys(board.rules.terrain)
    .filter((type) => kit.offers(board.rules.terrain[type]))
    .sort((a, b) => nameOfType(board, a).localeCompare(nameOfType(board, b)));
  return [...new Set([...house, ...kit.usual, ...offered])].filter((type) => offered.includes(type));
}

function drawingTool(icon: LucideIcon, shortcut: Shortcut, kit: Kit): Tool {
  const chosenMode = createStore(kit.modes[0]);
  const draft = createStore<{ readonly piece: PieceData; readonly unit?: string; readonly isHole?: boolean }>({
    piece: { type: kit.usual[0] },
  });

  function Active(): ReactElement {
    const { scene } = useTable();
    const { board } = scene;
    const { unit } = board;
    const level = useShownLevel(board);
    const types = useMemo(() => typesIn(scene, kit), [scene]);
    const drafted = useStore(draft);
    const typeName = types.includes(drafted.piece.type) ? drafted.piece.type : types[0];
    // Settings made for another scene may be in another unit, or of another pack.
    const piece = drafted.unit === unit && drafted.piece.type === typeName ? drafted.piece : { type: typeName };
    const type = board.rules.terrain[typeName];
    const wanted = useStore(chosenMode);
    const hole = kit.ofFloors && levelBeside(board, level, -1) && HOLE;
    const isHole = !!hole && !!drafted.isHole;
    const chosen = isHole ? HOLE.id : typeName;
    const mode = fits(board, chosen, wanted) ? wanted : isHole ? RECTANGLE : LINE;
    const to = joinsLevels(type) ? levelLedTo(board, level, piece.to)?.id : undefined;
    const laid = { ...piece, ...levelField(board, level), to };
    const line = mode === LINE;
    const area = type.form !== "line" && (line ? !!(piece.width ?? usualWidth(type)) : mode !== ROOM);
    const settings = isHole ? [] : fieldsOf(type, { area, line });
    const ShapeButton = kit.modes.length > 2 ? IconButton : Button;
    const choose = (type: string): void => {
      if (type === HOLE.id) draft.set({ piece: { type: kit.usual[0] }, unit, isHole: true });
      else if (type !== chosen) draft.set({ piece: { type }, unit });
      chosenFromList();
    };
    return (
      <ToolPanel
        label={shortcut.label}
        title={isHole ? HOLE.name : nameOfType(board, typeName)}
        badge={isHole ? HOLE.picture : <Swatch piece={laid} />}
      >
        <div className="shapes">
          {kit.modes.map((each) => (
            <ShapeButton
              key={each.shortcut.label}
              icon={each.icon}
              label={each.shortcut.label}
              shortcut={each.shortcut}
              tone="quiet"
              isSelected={each === mode}
              isDisabled={!fits(board, chosen, each)}
              onPress={() => chosenMode.set(each)}
            />
          ))}
        </div>
        {useListShown() ? (
          <Palette types={types} extra={hole} chosen={chosen} onChoose={choose} />
        ) : (
          <p className="hint">{isHole ? HOLE.about : type.summary}</p>
        )}
        {to && (
          <LeadsToField from={[level]} value={to} onChange={(to) => draft.set({ piece: { ...piece, to }, unit })} />
        )}
        {kit.ofFloors && <FloorAids type={isHole ? undefined : type} />}
        {/* A line that is half drawn stays on the level where it was begun. */}
        <mode.Drawing key={level.id} isHole={isHole} piece={area ? laid : { ...laid, elevation: undefined }} />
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
  modes: [BRUSH, RECTANGLE, CIRCLE, POLYGON, LINE, WHOLE_MAP],
  usual: USUAL_GROUNDS,
  offers: () => true,
});

export const wallTool = drawingTool(BrickWall, WALLS, {
  modes: [LINE, ROOM],
  usual: USUAL_WALLS,
  offers: ({ form }) => form !== "area",
});

export const floorTool = drawingTool(StairsArrowUpRight, FLOORS, {
  modes: [RECTANGLE, BRUSH, CIRCLE, POLYGON, LINE],
  usual: USUAL_FLOORS,
  ofFloors: true,
  offers: (type) => joinsLevels(type) || hasEffect(type, "supports"),
});
