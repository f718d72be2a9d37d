import type { ComponentProps, ReactElement } from "react";
import { type Board, lengthInUnits } from "../../scene/board.ts";
import { useTable } from "../table/table.ts";
import { NumberField } from "../ui/fields.tsx";

type LengthProps = Omit<ComponentProps<typeof NumberField>, "unit"> & {
  /** What it counts as when left empty, in squares. */
  usual?: number;
};

const unitSign = ({ unit }: Board): string => (unit === "square" ? "sq" : unit);

/** A length in the scene's unit. */
export function LengthField({ usual, ...props }: LengthProps): ReactElement {
  const { board } = useTable().scene;
  const placeholder = usual === undefined ? props.placeholder : lengthInUnits(board, usual);
  return <NumberField min={0} {...props} unit={unitSign(board)} placeholder={placeholder} />;
}

/** A square of the rules is an inch on the table. */
const MM_PER_SQUARE = 25.4;

export const hasBases = ({ grid, unit }: Board): boolean => !grid || unit === "in";

/** A creature's `size`. Wargamers give it as the width of a base, in millimetres. */
export function SizeField({ value, onChange }: Pick<LengthProps, "value" | "onChange">): ReactElement {
  const { board } = useTable().scene;
  const usual = board.rules.creature.size;
  if (!hasBases(board)) return <LengthField label="Size" {...{ usual, value, onChange }} />;
  return (
    <NumberField
      label="Base"
      unit="mm"
      min={0}
      placeholder={usual * MM_PER_SQUARE}
      value={value && (value / board.scale) * MM_PER_SQUARE}
      onChange={(mm) => onChange(mm && lengthInUnits(board, mm / MM_PER_SQUARE))}
    />
  );
}
