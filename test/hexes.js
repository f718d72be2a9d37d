// Hexes of one square, worked out plainly from the rule `hex.cells`, to check the engine's against.
export const HEX_GRIDS = ["hex-columns", "hex-rows"].flatMap((type) =>
  ["odd", "even"].map((shifted) => ({ type, shifted })),
);
export const HEXES_HELD = { 1: 1, 2: 3, 3: 7, 4: 12, 5: 19 };

const POINT_TO_POINT = 2 / Math.sqrt(3);
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const turned = ({ type }, pair) => (type === "hex-rows" ? pair.toReversed() : pair);

export function hexCentre(grid, column, row) {
  const [line, position] = turned(grid, [column, row]);
  const isShifted = Math.abs(line % 2) === (grid.shifted === "even" ? 0 : 1);
  return turned(grid, [(0.75 * line + 0.5) * POINT_TO_POINT, position + (isShifted ? 1 : 0.5)]);
}

/** The hexes of a map of this size, and three rings of others round them. */
export function hexesAbout(grid, size) {
  const along = (length) => Array.from({ length: Math.ceil(1.2 * length) + 7 }, (_, i) => i - 3);
  return along(size[1]).flatMap((row) =>
    along(size[0]).map((column) => {
      const at = hexCentre(grid, column, row);
      return { column, row, at, onMap: column >= 0 && row >= 0 && at[0] <= size[0] && at[1] <= size[1] };
    }),
  );
}

export const hexesUnder = (hexes, centre, span) =>
  hexes.toSorted((a, b) => apart(a.at, centre) - apart(b.at, centre)).slice(0, HEXES_HELD[span]);

export const hexSteps = (grid) =>
  [0, 1, 2, 3, 4, 5].map((i) => turned(grid, [Math.sin((i * Math.PI) / 3), Math.cos((i * Math.PI) / 3)]));

/** Each centre at which a creature fits on the map. An even span stands on the corners on one `side` of the hexes. */
export function hexPlaces(grid, size, span, side = 1) {
  const hexes = hexesAbout(grid, size);
  const [across, down] = turned(grid, [span % 2 ? 0 : (side * POINT_TO_POINT) / 2, 0]);
  return hexes
    .map(({ at }) => [at[0] + across, at[1] + down].map((value) => Math.round(value * 1e11) / 1e11))
    .filter((centre) => hexesUnder(hexes, centre, span).every(({ onMap }) => onMap));
}
