import { UserRoundPlus } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { traceCircle, traceRings } from "../../../render/index.ts";
import { inUnits, outlineUnderToken } from "../../../scene/index.ts";
import { type CreaturePreset, creaturePresets } from "../../../systems/index.ts";
import { addAndSelect, namedAfresh } from "../../editing/commands.ts";
import { levelField } from "../../editing/on-level.ts";
import { creatureOf, withoutStatistics } from "../../editing/presets.ts";
import { standingAt } from "../../editing/rounding.ts";
import { sideNamed, sidesAt } from "../../editing/sides.ts";
import { select, useThingsShown } from "../../game-master-page/selection.ts";
import { useTable } from "../../game-master-page/table.ts";
import { type Tool, useHint } from "../../game-master-page/tool.ts";
import { Token } from "../../gameplay/token.tsx";
import { creatureFormShown } from "../../inspector/inspector.tsx";
import { hasBases, SizeField } from "../../inspector/lengths.tsx";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { strokeMark } from "../../stage/marks.ts";
import { creatureAt } from "../../stage/picking.ts";
import { pointer, usePointer } from "../../stage/pointer.ts";
import { Choices } from "../../ui/choices.tsx";
import { TextField } from "../../ui/fields.tsx";
import { defineShortcut } from "../../ui/shortcuts.ts";
import { createStore, useStore } from "../../ui/store.ts";
import { namesInWords } from "../../ui/wording.ts";
import { chosenFromList, narrow, ToolPanel, useListShown } from "../tool-panel.tsx";

/** By name. A system that has none of that name passes it over. */
const chosenPreset = createStore("");

function PlacingCreatures(): ReactElement {
  const table = useTable();
  const { scene } = table;
  const { board, level, creatures } = useThingsShown();
  const stock = creaturePresets(scene.data.system);
  const presets = table.game.rulingsOnly ? withoutStatistics(stock) : stock;
  const chosen = useStore(chosenPreset);
  const preset = presets.find(({ name }) => name === chosen) ?? presets[0];
  // By the presets' own sides, so that a side typed for goblins is not given to the next fighter.
  const [typedSides, setSides] = useState<Readonly<Record<string, string>>>({});
  const [typedSize, setSize] = useState<number>();
  const sides = sidesAt(table);
  const sideOf = (each: CreaturePreset): string => sideNamed(sides, typedSides[each.side] || each.side);
  const side = sideOf(preset);
  const allies = scene.creatures.filter((creature) => creature.side === side).map(({ name }) => name);
  const usual = creatureOf(board, preset);
  const size = typedSize ?? usual.size;
  const squares = size === undefined ? board.rules.creature.size : size / board.scale;

  usePointer({
    click(at, count) {
      if (count > 1) return true;
      const there = creatureAt(creatures, at);
      const creature = {
        ...usual,
        ...levelField(board, level),
        size,
        side,
        at: inUnits(board, standingAt(board, at.at, squares)),
      };
      if (there) select({ creatures: [there] });
      else addAndSelect(table, (now) => ({ creatures: namedAfresh(now, table, [creature]) }));
      return true;
    },
    cursor: () => "crosshair",
  });
  useLayer({ order: ORDER.tool, watch: [pointer] }, (brush) => {
    const at = pointer.get();
    if (!at || creatureAt(creatures, at)) return;
    const base = { at: standingAt(board, at.at, squares), size: squares };
    const cells = outlineUnderToken(board.space, base);
    if (cells) traceRings(brush.pen, [cells]);
    else traceCircle(brush.pen, ...base.at, squares / 2);
    strokeMark(brush, { dashed: true });
  });
  useHint(`Click to place a creature on the side “${side}”.`);
  useEffect(() => {
    const before = creatureFormShown.get();
    // Beside this panel, a tablet has no room for the form as well.
    creatureFormShown.set(before || !narrow.matches);
    return () => creatureFormShown.set(before);
  }, []);

  const choices = presets.map((each) => ({
    id: each.name,
    name: each.name,
    about: each.summary,
    picture: <Token of={{ name: each.name, side: sideOf(each) }} size={36} />,
  }));
  const choose = (name: string): void => {
    chosenPreset.set(name);
    chosenFromList();
  };
  return (
    <ToolPanel title={preset.name} label="New creatures" badge={<Token of={{ name: preset.name, side }} />}>
      {useListShown() && <Choices label="Creatures" choices={choices} chosen={preset.name} onChoose={choose} />}
      <div className="columns">
        <TextField
          label="Side"
          suggestions={sides}
          value={side}
          onChange={(typed) => setSides({ ...typedSides, [preset.side]: typed })}
        />
        {hasBases(board) && <SizeField value={size} onChange={setSize} />}
      </div>
      <p className="hint">
        {allies.length > 0 ? `Shares what it knows with ${namesInWords(allies)}.` : "Nobody is on this side yet."}
      </p>
    </ToolPanel>
  );
}

export const creatureTool: Tool = {
  icon: UserRoundPlus,
  shortcut: defineShortcut("Tools", "Creatures", "C"),
  Active: PlacingCreatures,
};
