// A side's look follows from its name alone. So it never changes, is alike on every page, and tells of no other side.
import { foldName } from "../rules/faults.ts";
import { USUAL_SIDES } from "../rules/packs/staples.ts";

/** A side's colour, and the number of studs in its tokens' rims, which tells it apart without that. */
export interface SideLook {
  readonly colour: string;
  readonly studs: number;
}

const NAMED_COLOURS = new Map(
  Object.entries({
    "red scarlet crimson": "#d8362a",
    orange: "#f0821e",
    yellow: "#f2d450",
    "gold golden": "#c9971a",
    green: "#35964a",
    teal: "#12957f",
    cyan: "#35d0e0",
    blue: "#2450d6",
    "purple violet": "#7f4bc4",
    pink: "#f08cbe",
    brown: "#7a5a3a",
    "grey gray": "#737980",
    silver: "#b9bec6",
    white: "#f4f1e8",
    black: "#2c2a2e",
  }).flatMap(([names, colour]) => names.split(" ").map((name) => [name, colour] as const)),
);

/** For the players' side and its enemy: a steel blue and a wine red. */
const USUAL_LIVERIES: readonly SideLook[] = [
  { colour: "#2f86b8", studs: 0 },
  { colour: "#a82848", studs: 12 },
];

/** Shades between the named colours. Both lists have a prime length, so that `team 1` and `team 2` differ in each. */
const OTHER_COLOURS = [
  "#9cc231",
  "#c2309e",
  "#a99be8",
  "#6b7420",
  "#f0937a",
  "#7fdcb8",
  "#1f2f6b",
  "#63264f",
  "#cbb07a",
  "#8cc4e8",
  "#0f5c57",
];
const STUDS = [0, 12, 4, 3, 8, 2, 6];

/** A polynomial hash. */
function pickFor<T>(name: string, choices: readonly T[]): T {
  return choices[[...name].reduce((hash, letter) => (hash * 9 + letter.charCodeAt(0)) % choices.length, 0)];
}

export function lookOfSide(side: string): SideLook {
  const name = foldName(side);
  const named = name.split(/\P{L}+/u).flatMap((word) => NAMED_COLOURS.get(word.replace(/s$/, "")) ?? []);
  const usual = USUAL_LIVERIES[USUAL_SIDES.findIndex((names) => names.includes(name))];
  if (usual && side === name) return usual;
  // The rim goes by the exact name, since a file may hold both `Reds` and `reds`.
  return { colour: named[0] ?? usual?.colour ?? pickFor(name, OTHER_COLOURS), studs: pickFor(side, STUDS) };
}
