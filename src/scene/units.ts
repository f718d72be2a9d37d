export const UNIT_NAMES = ["ft", "m", "in", "square"] as const;
export type Unit = (typeof UNIT_NAMES)[number];

/** How many of each unit make one square. */
export const PER_SQUARE: Readonly<Record<Unit, number>> = { ft: 5, m: 1.5, in: 1, square: 1 };

/** Turning a fraction into text costs more than a traced line, and turning whole numbers does not. */
const FRACTIONS = Array.from({ length: 100 }, (_, hundredths) => String(hundredths / 100).slice(1));

/** A length in squares, as it is said at the table: "12.5 ft". */
export function describeLength(squares: number, unit: Unit): string {
  const hundredths = Math.round(squares * PER_SQUARE[unit] * 100);
  const name = unit === "square" && hundredths !== 100 ? "squares" : unit;
  if (!(hundredths >= 0 && hundredths < 2 ** 30)) return `${hundredths / 100} ${name}`;
  return `${(hundredths / 100) | 0}${FRACTIONS[(hundredths | 0) % 100]} ${name}`;
}
