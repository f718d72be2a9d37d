import { type ReactElement, useState } from "react";
import { LIMITS } from "../../index.ts";
import { lengthOfCells, PER_SQUARE, spaceOf, type Unit } from "../../scene/index.ts";
import { UNIT_OPTIONS } from "../inspector/lengths.tsx";
import { NumberField, Select, TextField } from "../ui/fields.tsx";
import { Dialog } from "../ui/surfaces.tsx";
import { type GridData, GridFields, typeOf } from "./grid-fields.tsx";
import { useLibrary } from "./library.ts";

/** Along one side. */
const MOST_SQUARES = Math.sqrt(LIMITS.squares);
const GRID = { name: "New map", unit: "ft" as Unit, across: 30, down: 20 };
const TABLE = { name: "New table", unit: "in" as Unit, across: 60, down: 44 };

/** A grid is measured in its cells, and a table without one in its unit. */
export function BlankScene({ grid: offered }: { grid: GridData }): ReactElement {
  const { api, attempt, open, show } = useLibrary();
  const usual = offered ? GRID : TABLE;
  const [plan, setPlan] = useState({ ...usual, grid: offered });
  const { name, unit, across, down, grid } = plan;
  const [one, many] = spaceOf(grid, { left: 0, top: 0, right: 1, bottom: 1 }, 1).cells.names;
  const create = async (): Promise<void> => {
    const [width, height] = [across, down].map((count, axis) =>
      grid ? lengthOfCells(typeOf(grid), PER_SQUARE[unit], axis, count) : count,
    );
    await open((await api.createTable({ scene: { name, unit, size: [width, height], grid } })).id);
  };
  // The map stays about as large when its sides come to be counted in another way.
  const regrid = (wanted: GridData): void => {
    const factor = PER_SQUARE[unit] ** (Number(!wanted) - Number(!grid));
    const recounted = (length: number): number => (factor === 1 ? length : Math.max(1, Math.round(length * factor)));
    setPlan({ ...plan, grid: wanted, across: recounted(across), down: recounted(down) });
  };
  const side = (label: string, field: "across" | "down"): ReactElement => (
    <NumberField
      label={label}
      unit={grid ? many : unit}
      min={1}
      max={MOST_SQUARES * (grid ? 1 : PER_SQUARE[unit])}
      whole={!!grid}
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
      <GridFields grid={grid} onChange={regrid} />
      <div className="columns">
        {side("Width", "across")}
        {side("Height", "down")}
      </div>
      <Select
        label="Measured in"
        hint={grid && unit !== "square" ? `A ${one} is ${PER_SQUARE[unit]} ${unit}.` : undefined}
        options={UNIT_OPTIONS}
        value={unit}
        onChange={(unit) => setPlan({ ...plan, unit })}
      />
    </Dialog>
  );
}
