// Shows the players ground that they have not found, or makes them forget it.

import { Map as MapIcon } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { areaOf, boxAround, cornersOf, type Point, polygon } from "../../geometry/index.ts";
import { viewOf } from "../../play/index.ts";
import { type Board, inUnits, rangeOf } from "../../scene/index.ts";
import { useTable } from "../game-master-page/table.ts";
import { type Tool, useHint } from "../game-master-page/tool.ts";
import { perform } from "../gameplay/acting/perform.ts";
import { usePlay } from "../gameplay/play.ts";
import { useFogLayer } from "../gameplay/sight/knowledge.ts";
import { ORDER, useLayer } from "../stage/layers.ts";
import { useShownLevel } from "../stage/level.ts";
import { markShapes } from "../stage/marks.ts";
import { usePointer } from "../stage/pointer.ts";
import { Button } from "../ui/buttons.tsx";
import { optionsOf, Segments, Select } from "../ui/fields.tsx";
import { defineShortcut } from "../ui/shortcuts.ts";
import { createStore } from "../ui/store.ts";
import { Panel } from "../ui/surfaces.tsx";

/** The ring round the columns and rows of cells between the two ends of a drag. */
function cellsBetween({ space: { cells } }: Board, a: Point, b: Point): Point[] {
  return cells.outlineOf([boxAround([a, b].flatMap((end) => cornersOf(rangeOf(cells.blockAt(end, 0)))))])[0];
}

/** The ground that a drag has taken in so far. */
const chosen = createStore<Point[] | undefined>(undefined);

/** The game master still sees through what the side has not explored. */
const FOG_OPACITY = 0.72;

function Revealing(): ReactElement {
  const play = usePlay();
  const { game } = useTable();
  const { scene } = play;
  const sides = [...new Set(game.scene.creatures.map(({ id, side = id }) => side))];
  const [mode, setMode] = useState<"reveal" | "hide">("reveal");
  const [picked, setPicked] = useState<string>();
  const side = sides.find((name) => name === picked) ?? sides.at(0);
  const known = useMemo(() => {
    const member = scene.creatures.find((creature) => creature.side === side);
    return member && viewOf(game, { creatures: [member.id] });
  }, [game, scene, side]);
  const level = useShownLevel(scene.board);
  useFogLayer(known, level, FOG_OPACITY);

  const change = (revealed: boolean, ring?: readonly Point[]): void => {
    const polygons = ring && [ring.map((corner) => inUnits(scene.board, corner))];
    if (side !== undefined) perform(play, { do: "reveal", sides: [side], revealed, polygons, level: level.id });
  };
  const take = (a: Point, b: Point): void => change(mode === "reveal", cellsBetween(scene.board, a, b));
  useEffect(() => () => chosen.set(undefined), []);
  useLayer({ order: ORDER.tool, watch: [chosen] }, (brush) => {
    const ring = chosen.get();
    if (ring) markShapes(brush, [{ area: areaOf([polygon([ring])]) }]);
  });
  usePointer({
    grab: (from) => ({
      move: (to) => chosen.set(cellsBetween(scene.board, from.at, to.at)),
      cancel: () => chosen.set(undefined),
      drop(to) {
        chosen.set(undefined);
        take(from.at, to.at);
      },
    }),
    click({ at }) {
      take(at, at);
      return true;
    },
    cursor: () => "crosshair",
  });
  useHint(
    side &&
      (mode === "reveal"
        ? "Drag over ground to reveal it."
        : "Drag over ground to hide it. What they perceive now stays known."),
  );

  if (side === undefined)
    return <Panel title="Explored ground">Add a creature first: its side explores the map.</Panel>;
  return (
    <Panel title="Explored ground">
      <Select label="Known to" value={side} options={optionsOf(sides)} onChange={setPicked} />
      <Segments
        label="Dragging will"
        value={mode}
        options={optionsOf(["reveal", "hide"] as const)}
        onChange={setMode}
      />
      <div className="columns">
        <Button label="Reveal all" onPress={() => change(true)} />
        <Button label="Hide all" onPress={() => change(false)} />
      </div>
    </Panel>
  );
}

export const revealTool: Tool = {
  icon: MapIcon,
  shortcut: defineShortcut("Tools", "Reveal or hide ground", "F"),
  Active: Revealing,
};
