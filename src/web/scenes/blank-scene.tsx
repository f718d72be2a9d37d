import { type ReactElement, useState } from "react";
import { LIMITS } from "../../scene/limits.ts";
import { PER_SQUARE, type Unit } from "../../scene/units.ts";
import { UNIT_OPTIONS } from "../inspector/lengths.tsx";
import { NumberField, Select, TextField } from "../ui/fields.tsx";
import { Dialog } from "../ui/surfaces.tsx";
import { useLibrary } from "./library.ts";

/** Along one side. */
const MOST_SQUARES = Math.sqrt(LIMITS.squares);
const GRID = { name: "New map", unit: "ft" as Unit, across: 30, down: 20 };
const TABLE = { name: "New table", unit: "in" as Unit, across: 60, down: 44 };

/** A grid is measured in its squares, and a table without one in its unit. */
export function BlankScene({ grid }: { grid: boolean }): ReactElement {
  const { api, attempt, open, show } = useLibrary();
  const usual = grid ? GRID : TABLE;
  const [plan, setPlan] = useState(usual);
  const { name, unit, across, down } = plan;
  const create = async (): Promise<void> => {
    const scale = grid ? PER_SQUARE[unit] : 1;
    const size: [number, number] = [across * scale, down * scale];
    await open((await api.createTable({ scene: { name, unit, size, grid: grid ? {} : undefined } })).id);
  };
  const side = (label: string, field: "across" | "down"): ReactElement => (
    <NumberField
      label={label}
      unit={grid ? "squares" : unit}
      min={1}
      max={MOST_SQUARES * (grid ? 1 : PER_SQUARE[unit])}
      whole={grid}
      value={plan[field]}
      onChange={(value = usual[field]) => setPlan({ ...plan, [field]: value })}
    />
  );
  return (
    <Dialog
      title={grid ? "Blank grid" : "Blank table"}
      onClose={() => show()}
      submit={{ label: "Create", onPress: () => attempt(create) }}
    >
      <TextField
        label="Name"
        autoFocus
        value={name}
        onChange={(name) => setPlan({ ...plan, name: name || usual.name })}
      />
      <div className="columns">
        {side("Width", "across")}
        {side("Height", "down")}
      </div>
      <Select
        label="Measured in"
        hint={grid && unit !== "square" ? `A square is ${PER_SQUARE[unit]} ${unit}.` : undefined}
        options={UNIT_OPTIONS}
        value={unit}
        onChange={(unit) => setPlan({ ...plan, unit })}
      />
    </Dialog>
  );
}
