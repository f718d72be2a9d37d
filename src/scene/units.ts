export const UNIT_NAMES = ["ft", "m", "in", "square"] as const;
export type Unit = (typeof UNIT_NAMES)[number];

/** How many of each unit make one square. */
export const PER_SQUARE: Readonly<Record<Unit, number>> = { ft: 5, m: 1.5, in: 1, square: 1 };

/** A length in squares, as it is said at the table: "12.5 ft". */
export function describeLength(squares: number, unit: Unit): string {
  const amount = Math.round(squares * PER_SQUARE[unit] * 100) / 100;
  return `${amount} ${unit === "square" && amount !== 1 ? "squares" : unit}`;
}
