import { Flame } from "lucide-react";
import type { ReactElement } from "react";
import type { LightData } from "../../../index.ts";
import { LIGHT_PRESETS, USUAL_LIGHT } from "../../../rules/index.ts";
import { compileLight, describeLength, inUnits } from "../../../scene/index.ts";
import { addAndSelect } from "../../editing/commands.ts";
import { levelField } from "../../editing/on-level.ts";
import { thingAt } from "../../editing/picking.ts";
import { glowOf } from "../../editing/presets.ts";
import { standingAt } from "../../editing/rounding.ts";
import { isSnapping, onGrid } from "../../editing/snapping.ts";
import { select, useThingsShown } from "../../game-master-page/selection.ts";
import { useTable } from "../../game-master-page/table.ts";
import { type Tool, useHint } from "../../game-master-page/tool.ts";
import { LightBadge } from "../../inspector/inspector.tsx";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { type Pointer, pointer, usePointer } from "../../stage/pointer.ts";
import { Choices } from "../../ui/choices.tsx";
import { defineShortcut } from "../../ui/shortcuts.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { markReach } from "../select/selection-marks.tsx";
import { chosenFromList, ToolPanel, useListShown } from "../tool-panel.tsx";

const chosenLight = createStore<string>(USUAL_LIGHT);

function PlacingLights(): ReactElement {
  const table = useTable();
  const shown = useThingsShown();
  const { board, level } = shown;
  const chosen = useStore(chosenLight);
  // In the middle of a cell, as on a corner it could be inside a wall.
  const lightAt = (at: Pointer): LightData => ({
    at: inUnits(board, isSnapping(at) ? standingAt(board, at.at, 0) : onGrid(board, at)),
    ...levelField(board, level),
    ...glowOf(board, chosen),
  });
  usePointer({
    click(at, count) {
      if (count > 1) return true;
      const { lights } = thingAt(shown, at);
      if (lights.length > 0) select({ lights });
      else addAndSelect(table, () => ({ lights: [lightAt(at)] }));
      return true;
    },
    cursor: () => "crosshair",
  });
  useLayer({ order: ORDER.tool, watch: [pointer] }, (brush) => {
    const at = pointer.get();
    brush.pen.globalAlpha = 0.7;
    if (at) markReach(brush, compileLight(board, lightAt(at)));
  });
  useHint("Click to place a light.");

  const choices = LIGHT_PRESETS.map(({ name, radius, dimRadius }) => ({
    id: name,
    name,
    about: `Bright to ${describeLength(radius, board.unit)}, dim to ${describeLength(dimRadius, board.unit)}`,
    picture: <LightBadge />,
  }));
  const choose = (name: string): void => {
    chosenLight.set(name);
    chosenFromList();
  };
  return (
    <ToolPanel title={chosen} label="New lights" badge={<LightBadge />}>
      {useListShown() && <Choices label="Lights" choices={choices} chosen={chosen} onChoose={choose} />}
    </ToolPanel>
  );
}

export const lightTool: Tool = { icon: Flame, shortcut: defineShortcut("Tools", "Lights", "L"), Active: PlacingLights };
