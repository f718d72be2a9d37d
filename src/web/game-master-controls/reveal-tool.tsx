// Shows the players ground that they have not found, or makes them forget it.
import { Map as MapIcon } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { type Box, boxAround, type Point } from "../../geometry/point.ts";
import { viewOf } from "../../play/index.ts";
import { type Board, inUnits } from "../../scene/board.ts";
import { ringOf } from "../../scene/space/tiling.ts";
import { useTable } from "../game-master-page/table.ts";
import { type Tool, useHint } from "../game-master-page/tool.ts";
import { perform } from "../gameplay/acting/perform.ts";
import { usePlay } from "../gameplay/play.ts";
import { useFogLayer } from "../gameplay/sight/knowledge.ts";
import { usePointer } from "../stage/pointer.ts";
import { dragBox } from "../tools/marquee.ts";
import { Button } from "../ui/buttons.tsx";
import { optionsOf, Segments, Select } from "../ui/fields.tsx";
import { defineShortcut } from "../ui/shortcuts.ts";
import { Panel } from "../ui/surfaces.tsx";

/** Round the cells at the two ends of a drag. */
function cellsBetween({ space: { cells } }: Board, a: Point, b: Point): Box {
  return boxAround([a, b].flatMap((end) => ringOf(cells, cells.cellAt(end))));
}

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
  useFogLayer(known, FOG_OPACITY);

  const change = (revealed: boolean, box?: Box): void => {
    if (side === undefined) return;
    const rect = box && [
      ...inUnits(scene.board, [box.left, box.top]),
      ...inUnits(scene.board, [box.right - box.left, box.bottom - box.top]),
    ];
    perform(play, { do: "reveal", sides: [side], revealed, rects: rect && [rect as [number, number, number, number]] });
  };
  usePointer({
    grab: (from) =>
      dragBox(
        from,
        (box) => change(mode === "reveal", box),
        (a, b) => cellsBetween(scene.board, a, b),
      ),
    click({ at }) {
      change(mode === "reveal", cellsBetween(scene.board, at, at));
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
