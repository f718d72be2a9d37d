// The one place where a seat's scene is put together, field by field.

import { type Box, boxAround, boxHolds, cornersOf } from "../../geometry/point.ts";
import { lightAt } from "../../referee/sight/light.ts";
import { type Board, inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { compileLight, type Light } from "../../scene/lights.ts";
import type { Scene } from "../../scene/scene.ts";
import type { LightData } from "../../scene/schema.ts";
import { type Game, type Seat, sceneOf } from "../game.ts";
import { withoutGaps } from "../records.ts";
import { isDown, knownCreatures, teamOf, teamsOf, withCreatures, withoutHidden } from "../seats.ts";
import { cached, share } from "../sharing.ts";
import { allyDataOf, ownDataOf, publicDataOf } from "./creature-data.ts";
import { type InView, inViewOf } from "./in-view.ts";
import { groundKnownTo } from "./known-ground.ts";
import { levelGroundRound } from "./level-ground.ts";
import type { View } from "./view.ts";

/** Stands in for the picture's own `src`, which may be the whole picture. */
const MASKED_PICTURE = "explored";
/** In cells: a stand-in light covers its square, and no other's centre. */
const GLOW_RADIUS = 0.75;

const compiled = (board: Board, lamp: LightData): Light =>
  cached(lamp, "compiled", [board], () => compileLight(board, lamp));

/** The known lights, and one for each square that is seen to be lit better than those account for. */
function lightsFor(
  scene: Scene,
  party: string,
  lamps: readonly LightData[],
  known: Creature[],
  { lit }: InView,
): readonly LightData[] {
  if (lit.length === 0) return lamps;
  const { board, terrain } = scene;
  const bearers = known.filter(({ light }) => light?.lit);
  return cached(board, `lights ${party}`, [lit, terrain, ...lamps, ...bearers], (last) => {
    const lights = lamps.map((lamp) => compiled(board, lamp));
    const accounted = { ...withCreatures(scene, bearers), lights };
    const reach = lengthInUnits(board, GLOW_RADIUS * board.space.cells.cell);
    const glows = lit.flatMap(({ column, row, middle: at, light }) => {
      const level = light && lightAt(accounted, light.spot)?.level;
      if (level === light?.level || level === "bright") return [];
      const radius = light?.level === "bright" ? reach : 0;
      return [{ id: `_g${column},${row}`, at: inUnits(board, at), radius, dimRadius: reach, guessed: true }];
    });
    return share(last, [...lamps, ...glows]);
  });
}

/** A box grown to hold each light that reaches into it, since what lies between them bears on it. */
function withItsLights({ board }: Scene, box: Box, lamps: readonly LightData[], bearers: readonly Creature[]): Box {
  const lights = [
    ...lamps.map((lamp) => compiled(board, lamp)),
    ...bearers.flatMap(({ at, light }) => (light ? { at, dimRadius: light.dimRadius } : [])),
  ];
  const reaching = lights.filter(({ at, dimRadius }) => boxHolds(box, ...at, dimRadius));
  return boxAround([...cornersOf(box), ...reaching.map(({ at }) => at)]);
}

/** Given `around`, it may leave out the terrain that has no bearing on what happens in that box. */
export function knownSceneOf(game: Game, seat: Seat, around?: Box): Required<Pick<View, "scene" | "squares" | "fog">> {
  const scene = sceneOf(game);
  const teams = teamsOf(game, seat);
  const ground = groundKnownTo(game, teams);
  const { own, others } = knownCreatures(game, scene, teams);
  // Seats that know the same share what is built for any of them.
  const party = JSON.stringify([...new Set(own.map(teamOf))]);
  const inView = inViewOf(withoutHidden(scene), party, game.deployment ? [] : own.filter((one) => !isDown(one)));
  const { version, name, system, unit, size, grid, rules, picture } = game.scene;
  const { cell, columns, rows } = scene.board.space.cells;
  const isSeats = ({ id }: Creature): boolean => seat.creatures.includes(id);
  const level = own.filter(isSeats).flatMap((creature) => levelGroundRound(scene, creature, ground.memory));
  const terrain = around
    ? ground.terrainIn(withItsLights(scene, around, ground.lights, [...own, ...others]))
    : ground.terrain;
  return {
    scene: withoutGaps({
      ...{ version, name, system, unit, size, grid, rules },
      picture: picture && withoutGaps({ src: MASKED_PICTURE, rect: picture.rect }),
      terrain: level.length > 0 ? [...terrain, ...level] : terrain,
      lights: lightsFor(scene, party, ground.lights, [...own, ...others], inView),
      creatures: [
        ...own.map((creature) => (isSeats(creature) ? ownDataOf(creature) : allyDataOf(scene, creature))),
        ...others.map((creature) => publicDataOf(scene, creature)),
      ],
    }),
    squares: {
      size: lengthInUnits(scene.board, cell),
      columns,
      rows,
      explored: ground.squares,
      inView: inView.rows,
    },
    fog: { explored: ground.outlines, perceived: inView.perceived, clear: inView.clear },
  };
}
