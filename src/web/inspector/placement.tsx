// Which level things are on, and where stairs lead.
import type { ReactElement } from "react";
import { coversWholeMap, type Level } from "../../scene/index.ts";
import { editThings } from "../editing/commands.ts";
import { movedToLevel } from "../editing/on-level.ts";
import { idsOf, selection, type Things } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { showLevel } from "../stage/level.ts";
import { type Option, Select } from "../ui/fields.tsx";
import { common, type Mixed } from "../ui/mixed.ts";
import { nameOfLevel } from "../ui/wording.ts";

/** The highest first, as they stand. */
const optionsOfLevels = (levels: readonly Level[]): Option<string>[] =>
  levels.map((level) => ({ value: level.id, label: nameOfLevel(level) })).reverse();

const EVERY_LEVEL: Option<string> = { value: "", label: "Every level" };

/** Moves things to another level together, and follows them there. A flat scene shows nothing. */
export function LevelField({ things }: { things: Things }): ReactElement | false {
  const table = useTable();
  const { levels } = table.scene.board;
  const held = [...things.terrain.map(({ kind }) => kind), ...things.lights, ...things.creatures];
  const canBeEverywhere = held.length === things.terrain.filter(({ data }) => coversWholeMap(data)).length;
  const move = async (id: string): Promise<void> => {
    const ids = idsOf(things);
    const done = await editThings(table, ids, (now) => ({ replace: movedToLevel(now, id || undefined) }));
    if (!done || !id) return;
    showLevel({ id });
    selection.set(ids);
  };
  return (
    levels.length > 1 && (
      <Select
        label="Level"
        options={[...(canBeEverywhere ? [EVERY_LEVEL] : []), ...optionsOfLevels(levels)]}
        value={common(held, ({ level }) => level?.id ?? "")}
        onChange={move}
      />
    )
  );
}

interface LeadsToProps {
  /** The levels that the stairs stand on. */
  from: readonly (Level | undefined)[];
  /** Empty for stairs that lead nowhere. */
  value: string | Mixed;
  onChange(id: string): void;
}

export function LeadsToField({ from, value, onChange }: LeadsToProps): ReactElement {
  const others = useTable().scene.board.levels.filter((level) => !from.includes(level));
  const options = [...(value === "" ? [{ value, label: "Nowhere" }] : []), ...optionsOfLevels(others)];
  return <Select label="Leads to" {...{ options, value, onChange }} />;
}
