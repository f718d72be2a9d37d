// The one place where a seat's scene is put together, field by field.
import { lightAt } from "../../referee/sight/light.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { compileLight } from "../../scene/lights.ts";
import type { Scene } from "../../scene/scene.ts";
import type { LightData } from "../../scene/schema.ts";
import { type Game, type Seat, sceneOf } from "../game.ts";
import { groundKnownTo, rowsOf } from "../memory/recall.ts";
import { memoryGrid, middleOf } from "../memory/squares.ts";
import { withoutGaps } from "../memory/survey.ts";
import { isDown, knowersOf, knownCreatures, stageOf, withCreatures } from "../seats.ts";
import { cached } from "../sharing.ts";
import { allyLikenessOf, likenessOf, ownLikenessOf } from "./likeness.ts";
import { GLOW_ID, type Squares } from "./view.ts";
import { type Glimpse, vistaOf } from "./vista.ts";

/** Stands in for the picture's own `src`, which may be the whole picture. */
const MASKED_PICTURE = "explored";
/** In cells: a stand-in light covers its square, and no other's centre. */
const GLOW_RADIUS = 0.75;

interface Prospect {
  readonly inView: readonly string[];
  /** The squares that are seen by some light, row by row. */
  readonly lit: readonly Glimpse[];
}

function prospectOf(game: Game, seat: Seat, own: readonly Creature[]): Prospect {
  const stage = stageOf(sceneOf(game));
  const vistas = game.deployment ? [] : own.filter((one) => !isDown(one)).map((one) => vistaOf(stage, one));
  return cached(stage.board, `prospect ${JSON.stringify(seat.creatures)}`, vistas, () => {
    const grades: number[][] = [];
    const lit: Glimpse[][] = [];
    for (const glimpse of vistas.flat(2)) {
      const { column, row, grade, light } = glimpse;
      grades[row] ??= [];
      grades[row][column] = Math.max(grade, grades[row][column] ?? 0);
      if (!light) continue;
      lit[row] ??= [];
      if (lit[row][column]?.light !== "bright") lit[row][column] = glimpse;
    }
    return { inView: rowsOf(grades), lit: lit.flat() };
  });
}

/** The known lights, and one for each square that is seen to be lit better than those account for. */
function lightsFor(
  scene: Scene,
  seat: Seat,
  lamps: readonly LightData[],
  known: Creature[],
  { lit }: Prospect,
): readonly LightData[] {
  if (lit.length === 0) return lamps;
  const { board, terrain } = scene;
  const bearers = known.filter(({ light }) => light?.lit);
  return cached(board, `lights ${JSON.stringify(seat.creatures)}`, [lit, terrain, ...lamps, ...bearers], () => {
    const lights = lamps.map((lamp) => cached(lamp, "compiled", [board], () => compileLight(board, lamp)));
    const accounted = { ...withCreatures(scene, bearers), lights };
    const reach = lengthInUnits(board, GLOW_RADIUS * memoryGrid(board).cell);
    const glows = lit.flatMap(({ column, row, light }) => {
      const at = middleOf(board, column, row);
      const level = lightAt(accounted, at)?.level;
      if (level === light || level === "bright") return [];
      const radius = light === "bright" ? reach : 0;
      return [{ id: `${GLOW_ID}${column},${row}`, at: inUnits(board, at), radius, dimRadius: reach }];
    });
    return glows.length > 0 ? [...lamps, ...glows] : lamps;
  });
}

export interface KnownScene {
  readonly scene: Scene["data"];
  readonly squares: Squares;
}

export function knownSceneOf(game: Game, seat: Seat): KnownScene {
  const scene = sceneOf(game);
  const knowers = knowersOf(game, seat);
  const ground = groundKnownTo(game, knowers);
  const { own, others } = knownCreatures(game, scene, knowers);
  const prospect = prospectOf(game, seat, own);
  const { version, name, unit, size, grid, rules, picture } = game.scene;
  const { cell, columns, rows } = memoryGrid(scene.board);
  const isSeats = ({ id }: Creature): boolean => seat.creatures.includes(id);
  return {
    scene: withoutGaps({
      ...{ version, name, unit, size, grid, rules },
      picture: picture && withoutGaps({ src: MASKED_PICTURE, rect: picture.rect }),
      terrain: ground.terrain,
      lights: lightsFor(scene, seat, ground.lights, [...own, ...others], prospect),
      creatures: [
        ...own.map((creature) => (isSeats(creature) ? ownLikenessOf(creature) : allyLikenessOf(scene, creature))),
        ...others.map((creature) => likenessOf(scene, creature)),
      ],
    }),
    squares: {
      size: lengthInUnits(scene.board, cell),
      columns,
      rows,
      explored: ground.explored,
      inView: prospect.inView,
    },
  };
}
