import { type ReactElement, useEffect, useState } from "react";
import { LIMITS, type SceneData } from "../../index.ts";
import { openRulebook } from "../../rules/index.ts";
import { type Diagonals, lengthOfCells, PER_SQUARE, spaceOf, type Unit } from "../../scene/index.ts";
import { loadSystem, type SystemName } from "../../systems/index.ts";
import { UNIT_OPTIONS } from "../inspector/lengths.tsx";
import { NumberField, Select, TextField } from "../ui/fields.tsx";
import { Dialog } from "../ui/surfaces.tsx";
import { type GridData, GridFields, typeOf } from "./grid-fields.tsx";
import { useLibrary } from "./library.ts";
import { madeForRulingsOnly, RulingsOnlyField } from "./rulings-only.tsx";
import { lastSystem, SystemField, systemField } from "./system-field.tsx";

/** Along one side. */
const MOST_SQUARES = Math.sqrt(LIMITS.squares);
const GRID = { name: "New map", unit: "ft" as Unit, across: 30, down: 20 };
const TABLE = { name: "New table", unit: "in" as Unit, across: 60, down: 44 };

function useDiagonalsOf(system: SystemName): Diagonals | undefined {
  const [found, setFound] = useState<Partial<Record<SystemName, Diagonals>>>({});
  useEffect(() => {
    const note = (): void => setFound((all) => ({ ...all, [system]: openRulebook([], system).movement.diagonals }));
    // If it does not arrive, the scene says so as it opens.
    loadSystem(system).then(note, () => {});
  }, [system]);
  return found[system];
}

/** A grid is measured in its cells, and a table without one in its unit. */
export function BlankScene({ grid: offered }: { grid: GridData }): ReactElement {
  const { api, attempt, open, show } = useLibrary();
  const usual = offered ? GRID : TABLE;
  const [plan, setPlan] = useState({ ...usual, grid: offered });
  const [system, setSystem] = useState(lastSystem);
  const [rulingsOnly, setRulingsOnly] = useState(false);
  const diagonals = useDiagonalsOf(system);
  const { name, unit, across, down, grid } = plan;
  const [one, many] = spaceOf(grid, { left: 0, top: 0, right: 1, bottom: 1 }, 1).cells.names;
  const create = async (): Promise<void> => {
    const [width, height] = [across, down].map((count, axis) =>
      grid ? lengthOfCells(typeOf(grid), PER_SQUARE[unit], axis, count) : count,
    );
    const scene: SceneData = { name, system: systemField(system), unit, size: [width, height], grid };
    const { id } = await api.createTable({ scene });
    if (rulingsOnly) madeForRulingsOnly.set(id);
    await open(id);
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
      <SystemField value={system} onChange={setSystem} />
      <RulingsOnlyField value={rulingsOnly} onChange={setRulingsOnly} />
      <GridFields grid={grid} diagonals={diagonals} onChange={regrid} />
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
