// The one place where a seat's scene is put together, field by field.
import { lightAt } from "../../referee/sight/light.ts";
import { inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { compileLight } from "../../scene/lights.ts";
import type { Scene } from "../../scene/scene.ts";
import type { LightData } from "../../scene/schema.ts";
import { type Game, type Seat, sceneOf } from "../game.ts";
import { groundKnownTo, rowsOf } from "../memory/recall.ts";
import { locateSquare, memoryGrid, middleOf, TILE } from "../memory/squares.ts";
import { addTo, withoutGaps } from "../memory/survey.ts";
import { isDown, knowerOf, knowersOf, knownCreatures, stageOf, withCreatures } from "../seats.ts";
import { cached, share } from "../sharing.ts";
import { fringeOf, levelGroundRound } from "./level-ground.ts";
import { allyLikenessOf, likenessOf, ownLikenessOf } from "./likeness.ts";
import { GLOW_ID, type Squares } from "./view.ts";
import { type Glimpse, vistaOf } from "./vista.ts";

/** Stands in for the picture's own `src`, which may be the whole picture. */
const MASKED_PICTURE = "explored";
/** In cells: a stand-in light covers its square, and no other's centre. */
const GLOW_RADIUS = 0.75;

interface Prospect {
  readonly inView: readonly string[];
  /** The squares that are seen by some light, tile by tile. */
  readonly lit: readonly Glimpse[];
}

/** What several creatures perceive of one tile between them, by square. */
function mergeGlimpses(parts: readonly (readonly Glimpse[])[]): Glimpse[] {
  const best = new Array<Glimpse | undefined>(TILE * TILE);
  for (const part of parts) {
    for (const glimpse of part) {
      const square = (glimpse.row % TILE) * TILE + (glimpse.column % TILE);
      const { grade, light } = best[square] ?? glimpse;
      const brighter = glimpse.light !== undefined && glimpse.light !== light && light !== "bright";
      if (glimpse.grade > grade || brighter) {
        best[square] = {
          ...glimpse,
          grade: glimpse.grade > grade ? 2 : grade,
          light: brighter ? glimpse.light : light,
        };
      } else best[square] ??= glimpse;
    }
  }
  return best.filter((glimpse) => glimpse !== undefined);
}

function prospectOf(game: Game, party: string, own: readonly Creature[]): Prospect {
  const stage = stageOf(sceneOf(game));
  const { board } = stage;
  const vistas = game.deployment ? [] : own.filter((one) => !isDown(one)).map((one) => vistaOf(stage, one));
  return cached(board, `prospect ${party}`, vistas, () => {
    const byTile = new Map<string, (readonly Glimpse[])[]>();
    for (const vista of vistas)
      for (const part of vista) if (part.length > 0) addTo(byTile, locateSquare(part[0].column, part[0].row)[0], part);
    const tiles = [...byTile.keys()].sort().map((key) => {
      const parts = byTile.get(key) ?? [];
      return parts.length === 1 ? parts[0] : cached(parts[0], party, parts, () => mergeGlimpses(parts));
    });
    const inView = rowsOf((mark) => {
      for (const tile of tiles) for (const { column, row, grade } of tile) mark(column, row, grade);
    });
    return { inView, lit: tiles.flatMap((tile) => tile.filter(({ light }) => light)) };
  });
}

/** The known lights, and one for each square that is seen to be lit better than those account for. */
function lightsFor(
  scene: Scene,
  party: string,
  lamps: readonly LightData[],
  known: Creature[],
  { lit }: Prospect,
): readonly LightData[] {
  if (lit.length === 0) return lamps;
  const { board, terrain } = scene;
  const bearers = known.filter(({ light }) => light?.lit);
  return cached(board, `lights ${party}`, [lit, terrain, ...lamps, ...bearers], (last) => {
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
    return share(last, [...lamps, ...glows]);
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
  // Seats that know the same share what is built for any of them.
  const party = JSON.stringify([...new Set(own.map(knowerOf))]);
  const prospect = prospectOf(game, party, own);
  const { version, name, unit, size, grid, rules, picture } = game.scene;
  const { cell, columns, rows } = memoryGrid(scene.board);
  const isSeats = ({ id }: Creature): boolean => seat.creatures.includes(id);
  const level = [
    ...fringeOf(scene.board, ground),
    ...own.filter(isSeats).flatMap((creature) => levelGroundRound(scene, creature, ground.explored)),
  ];
  return {
    scene: withoutGaps({
      ...{ version, name, unit, size, grid, rules },
      picture: picture && withoutGaps({ src: MASKED_PICTURE, rect: picture.rect }),
      terrain: level.length > 0 ? [...ground.terrain, ...level] : ground.terrain,
      lights: lightsFor(scene, party, ground.lights, [...own, ...others], prospect),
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
