// The squares that a creature perceives at this moment.
import { type Lighting, lightAt } from "../../referee/sight/light.ts";
import { isEyes } from "../../referee/sight/perceive.ts";
import type { Creature } from "../../scene/creatures.ts";
import { layers, zonesAt } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { lightChanges, meetsAny } from "../changes.ts";
import { type Outlook, outlookOf, type Patch, perceiveSpot } from "../memory/outlook.ts";
import { memoryGrid, middleOf, TILE } from "../memory/squares.ts";
import { stanceIn } from "../seats.ts";

export interface Glimpse {
  readonly column: number;
  readonly row: number;
  /** As in `Squares.inView`. */
  readonly grade: 1 | 2;
  /** The light that it is seen by, where it needs one. */
  readonly light: Lighting["level"] | undefined;
}

/** For each patch of the creature's outlook. */
export type Vista = readonly (readonly Glimpse[])[];

function glimpsesOf(stage: Scene, creature: Creature, patch: Patch): Glimpse[] {
  const { board, terrain } = stage;
  const { columns, rows } = memoryGrid(board);
  const observer = stanceIn(stage, creature);
  const glimpses: Glimpse[] = [];
  for (const square of patch.squares) {
    const [column, row] = [patch.column + (square % TILE), patch.row + Math.floor(square / TILE)];
    if (column >= columns || row >= rows) continue;
    const middle = middleOf(board, column, row);
    const { concealment, sense } = perceiveSpot(stage, observer, middle);
    if (!sense) continue;
    const needsLight =
      isEyes(sense) &&
      !sense.seesInDark &&
      zonesAt(terrain, layers.conceals(terrain), middle).some(({ effect }) => effect.inDimLight);
    const light = needsLight ? lightAt(stage, middle, [observer])?.level : undefined;
    glimpses.push({ column, row, grade: concealment === "none" ? 2 : 1, light });
  }
  return glimpses;
}

const alike = (a: readonly Glimpse[], b: readonly Glimpse[]): boolean =>
  a.length === b.length &&
  a.every(({ column, row, grade, light }, i) => {
    return column === b[i].column && row === b[i].row && grade === b[i].grade && light === b[i].light;
  });

const vistas = new WeakMap<Creature, { readonly stage: Scene; readonly outlook: Outlook; readonly vista: Vista }>();

/** The same object for as long as nothing in it changes. */
export function vistaOf(stage: Scene, creature: Creature): Vista {
  const outlook = outlookOf(stage, creature);
  const known = vistas.get(creature);
  let vista: Vista;
  if (known?.outlook === outlook) {
    const changes = lightChanges(known.stage, stage);
    const parts = outlook.patches.map((patch, i) => {
      const now = meetsAny(changes, patch.box) && glimpsesOf(stage, creature, patch);
      return now && !alike(now, known.vista[i]) ? now : known.vista[i];
    });
    vista = parts.every((part, i) => part === known.vista[i]) ? known.vista : parts;
  } else vista = outlook.patches.map((patch) => glimpsesOf(stage, creature, patch));
  vistas.set(creature, { stage, outlook, vista });
  return vista;
}
