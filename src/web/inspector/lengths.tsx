import type { ComponentProps, ReactElement } from "react";
import { type Board, FURTHEST, lengthInUnits, type Unit } from "../../scene/index.ts";
import { useTable } from "../game-master-page/table.ts";
import { NumberField, type Option } from "../ui/fields.tsx";

type LengthProps = Omit<ComponentProps<typeof NumberField>, "unit"> & {
  /** What it counts as when left empty, in squares. */
  usual?: number;
};

export const UNIT_OPTIONS: readonly Option<Unit>[] = [
  { value: "ft", label: "Feet" },
  { value: "m", label: "Metres" },
  { value: "in", label: "Inches" },
  { value: "square", label: "Squares" },
];

const unitSign = ({ unit }: Board): string => (unit === "square" ? "sq" : unit);

/** A length in the scene's unit. */
export function LengthField({ usual, max = FURTHEST, ...props }: LengthProps): ReactElement {
  const { board } = useTable().scene;
  const placeholder = usual === undefined ? props.placeholder : lengthInUnits(board, usual);
  return <NumberField min={0} max={max} {...props} unit={unitSign(board)} placeholder={placeholder} />;
}

/** A square of the rules is an inch on the table. */
const MM_PER_SQUARE = 25.4;

/** Whether creatures are models on bases: on a table in inches, and wherever distances run from a base's edge. */
export const hasBases = ({ space, unit }: Board): boolean => unit === "in" || space.edgeOf({ at: [0, 0], size: 1 }) > 0;

/** A creature's `size`. Wargamers give it as the width of a base, in millimetres. */
export function SizeField({ value, onChange }: Pick<LengthProps, "value" | "onChange">): ReactElement {
  const { board } = useTable().scene;
  const usual = board.rules.creature.size;
  const most = Math.max(usual, Math.min(board.bounds.right, board.bounds.bottom));
  if (!hasBases(board))
    return <LengthField label="Size" max={lengthInUnits(board, most)} {...{ usual, value, onChange }} />;
  return (
    <NumberField
      label="Base"
      unit="mm"
      min={0}
      max={most * MM_PER_SQUARE}
      placeholder={usual * MM_PER_SQUARE}
      value={typeof value === "number" ? (value / board.scale) * MM_PER_SQUARE : value}
      onChange={(mm) => onChange(mm && lengthInUnits(board, mm / MM_PER_SQUARE))}
    />
  );
}
