// The fields for a scene's `grid`.
import type { ReactElement } from "react";
import type { SceneData } from "../../index.ts";
import type { Diagonals, GridType } from "../../scene/index.ts";
import { type Option, Segments, Select } from "../ui/fields.tsx";

export type GridData = SceneData["grid"];

export const typeOf = (grid: GridData): GridType => grid?.type ?? "square";

/** A grid of another type, without the fields that do not apply to it. */
export function retyped(grid: GridData, type: GridType): NonNullable<GridData> {
  const { size, diagonals, shifted } = grid ?? {};
  const fields = type === "square" ? { size, diagonals } : { type, size, shifted };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

const TYPES: readonly Option<GridType | "none">[] = [
  { value: "square", label: "Squares" },
  { value: "hex-columns", label: "Hexes in columns: flat tops" },
  { value: "hex-rows", label: "Hexes in rows: pointed tops" },
  { value: "none", label: "No grid: measure freely" },
];

const DIAGONALS: readonly Option<Diagonals>[] = [
  { value: "alternating", label: "Cost 1, then 2" },
  { value: "equal", label: "Cost 1" },
  { value: "euclidean", label: "Cost their length" },
];

/** `shifted` counts from 0 and labels from 1, so the options name the lines instead. */
const SHIFTS = {
  "hex-columns": { label: "Lower columns", odd: "B, D, F…", even: "A, C, E…" },
  "hex-rows": { label: "Indented rows", odd: "2, 4, 6…", even: "1, 3, 5…" },
};

export function GridFields({
  grid,
  diagonals = "alternating",
  onChange,
}: {
  grid: GridData;
  /** Those of the game, which hold unless the grid gives its own. */
  diagonals: Diagonals | undefined;
  onChange: (grid: GridData) => unknown;
}): ReactElement {
  const type = typeOf(grid);
  return (
    <>
      <Select
        label="Grid"
        options={TYPES}
        value={grid ? type : "none"}
        onChange={(type) => onChange(type === "none" ? undefined : retyped(grid, type))}
      />
      {grid && type === "square" && (
        <Select
          label="Diagonals"
          options={DIAGONALS}
          value={grid.diagonals ?? diagonals}
          onChange={(diagonals) => onChange({ ...grid, diagonals })}
        />
      )}
      {type !== "square" && (
        <Segments
          label={SHIFTS[type].label}
          options={(["odd", "even"] as const).map((value) => ({ value, label: SHIFTS[type][value] }))}
          value={grid?.shifted ?? "odd"}
          onChange={(shifted) => onChange({ ...grid, shifted })}
        />
      )}
    </>
  );
}
