import type { Point } from "../../../geometry/point.ts";
import { refuse } from "../../../rules/faults.ts";
import { describePlace } from "../../../scene/board.ts";
import { isBlindedIn } from "../darkness.ts";
import { foesOf, type Mover, overlaps } from "../mover.ts";
import { lengthOfStep, type Step, type Stop } from "../step.ts";
import { takeStep } from "../take-step.ts";
import { centreOfPlace, entryOf, placeAfter, placeAt, ruleOnHeading, type StepTable, stepTable } from "./table.ts";

/** The heading of each single step along a path, whose places may overhang the map. */
export function headingsOf(
  { scene: { board }, body, start }: Mover,
  table: StepTable,
  path: readonly Point[],
): number[] {
  const { tiling, across, down } = table;
  const [xx, xy, yx, yy] = table.toAxial;
  const headings: number[] = [];
  path.forEach((to, i) => {
    const from = i > 0 ? path[i - 1] : start;
    const x = Math.round(xx * (to[0] - from[0]) + xy * (to[1] - from[1]));
    const y = Math.round(yx * (to[0] - from[0]) + yy * (to[1] - from[1]));
    const count = Math.max(Math.abs(x), Math.abs(y));
    let heading = 0;
    while (heading < across.length && (across[heading] * count !== x || down[heading] * count !== y)) heading++;
    if (heading === across.length) {
      const [a, b] = [from, to].map((end) => describePlace(board, end, body.size));
      const lines =
        tiling.firstDiagonal < across.length ? "row, column or diagonal" : `straight line of ${tiling.names[1]}`;
      refuse(
        ["path", i],
        `${b} shares no ${lines} with ${a}: add a ${tiling.names[0]} between, or ask for a \`route\``,
      );
    }
    for (let left = count; left > 0; left--) headings.push(heading);
  });
  return headings;
}

/** Adds to `steps` each single step of a path, as far as the mover gets. */
export function walkGrid(mover: Mover, path: readonly Point[], steps: Step[]): Stop | undefined {
  const { darkness, start } = mover;
  const { terrain } = mover;
  const table = stepTable(mover.profile, terrain);
  const { tiling } = table;
  const foes = foesOf(mover);
  let place = placeAt(table, start);
  let { diagonals } = steps.at(-1) ?? mover.spent;
  for (const heading of headingsOf(mover, table, path)) {
    const step = table.steps[entryOf(table, terrain, place, heading)];
    if (!step) return ruleOnHeading(table, terrain, place, heading) as Stop;
    place = placeAfter(table, place, heading, step.upper);
    const to = centreOfPlace(table, place);
    for (const creature of foes) if (overlaps(mover, to, creature)) return { why: "foe", creature };
    const blinded = darkness !== undefined && isBlindedIn(darkness, place % table.cells);
    if (blinded && mover.blindFactor === Infinity) return { why: "blinded" };
    const diagonal = heading >= tiling.firstDiagonal ? 1 : 0;
    const length = lengthOfStep(tiling, diagonal, diagonals);
    if (takeStep(mover, steps, { to, length, divisible: false, diagonal, terrainCost: step.terrainCost, blinded }))
      break;
    diagonals += diagonal;
  }
  return undefined;
}
