// What the floor tool has beyond any other that draws.
import { SquareDashed } from "lucide-react";
import { type ReactElement, useEffect, useMemo } from "react";
import { EPSILON } from "../../../geometry/index.ts";
import { rimsOfArea, traceLines } from "../../../render/index.ts";
import type { TerrainType } from "../../../rules/index.ts";
import { floorsOf } from "../../../scene/index.ts";
import { joinsLevels, levelBeside, thingsOn } from "../../editing/on-level.ts";
import { guides } from "../../editing/snapping.ts";
import { useTable } from "../../game-master-page/table.ts";
import { AddLevelButtons } from "../../levels/level-list.tsx";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { useShownLevel } from "../../stage/level.ts";
import { strokeMark } from "../../stage/marks.ts";
import type { ListedChoice } from "../../ui/choices.tsx";
import { useListShown } from "../tool-panel.tsx";

/** It stands in the palette as a type does, under an id that none can have. */
export const HOLE: ListedChoice = {
  id: " hole",
  name: "Hole",
  about: "Cuts an opening in this level’s floor, to the level below.",
  picture: (
    <span className="light-sample hole-sample">
      <SquareDashed aria-hidden />
    </span>
  ),
};

/** Shows the walls that reach up from the level below, and has corners snap to them. */
function useWallsBelow(): void {
  const { scene } = useTable();
  const below = levelBeside(scene.board, useShownLevel(scene.board), -1);
  const walls = useMemo(
    () =>
      below
        ? thingsOn(scene, below).terrain.filter(({ kind }) => kind.hasEdges && kind.top > below.ceiling - EPSILON)
        : [],
    [scene, below],
  );
  useEffect(() => {
    guides.set(walls);
    return () => guides.set([]);
  }, [walls]);
  useLayer({ order: ORDER.tool - 2, still: true, restsOn: [walls] }, (brush) => {
    traceLines(
      brush.pen,
      walls.flatMap(({ shape: { area, lines = [] } }) =>
        area ? rimsOfArea(area).map((ring) => [...ring, ring[0]]) : lines,
      ),
    );
    strokeMark(brush, { width: 1.5, dashed: true });
  });
}

/** `type` is what is about to be drawn, unless that is a hole. */
export function FloorAids({ type }: { type: TerrainType | undefined }): ReactElement {
  const { scene } = useTable();
  const { board } = scene;
  const level = useShownLevel(board);
  useWallsBelow();
  const isBare =
    level.elevation > board.firstLevel.elevation &&
    floorsOf(scene).some((floor) => floor.level === level && floor.altitude === 0 && !floor.zones);
  const note =
    type &&
    (joinsLevels(type)
      ? board.levels.length === 1 && "Drawing it adds a level above."
      : isBare && `${level.name} covers the whole map until you draw its floor. Then the rest is open air.`);
  return (
    <>
      {note && <p className="hint">{note}</p>}
      {useListShown() && <AddLevelButtons />}
    </>
  );
}
