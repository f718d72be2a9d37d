// The one place where a seat's scene is put together, field by field.

import { type Box, boxAround, boxHolds, cornersOf } from "../../geometry/point.ts";
import { lightAt } from "../../referee/sight/light.ts";
import { type Board, inUnits, lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Level } from "../../scene/levels.ts";
import { compileLight, type Light } from "../../scene/lights.ts";
import type { Scene } from "../../scene/scene.ts";
import type { LightData, PieceData } from "../../scene/schema.ts";
import { type Game, type Seat, sceneOf } from "../game.ts";
import { apparentTerrainOf, isAmbient } from "../memory/apparent-terrain.ts";
import { suffixOf } from "../memory/recall.ts";
import { storedHeight } from "../positions.ts";
import { withoutGaps } from "../records.ts";
import { isDown, knownCreatures, teamOf, teamsOf, withCreatures, withoutHidden } from "../seats.ts";
import { cached, share } from "../sharing.ts";
import { allyDataOf, ownDataOf, publicDataOf } from "./creature-data.ts";
import { type InView, inViewOf } from "./in-view.ts";
import { groundKnownTo, type KnownGround } from "./known-ground.ts";
import { levelsKnownTo } from "./known-levels.ts";
import { guessedFloor, levelGroundRound } from "./level-ground.ts";
import { allRenamed, renamed } from "./renaming.ts";
import type { ExploredLevel, View } from "./view.ts";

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
  views: readonly InView[],
): readonly LightData[] {
  const lit = views.map((view) => view.lit);
  if (lit.every(({ length }) => length === 0)) return lamps;
  const { board, terrain } = scene;
  const bearers = known.filter(({ light }) => light?.lit);
  return cached(board, `lights ${party}`, [...lit, terrain, ...lamps, ...bearers], (last) => {
    const lights = lamps.map((lamp) => compiled(board, lamp));
    const accounted = { ...withCreatures(scene, bearers), lights };
    const reach = lengthInUnits(board, GLOW_RADIUS * board.space.cells.cell);
    const glows = lit.flat().flatMap(({ column, row, middle: at, light }) => {
      const level = light && lightAt(accounted, light.spot.at, [], light.spot)?.level;
      if (!light || level === light.level || level === "bright") return [];
      const id = `_g${column},${row}${suffixOf(board, light.spot.level)}`;
      const radius = light.level === "bright" ? reach : 0;
      return [
        { id, at: inUnits(board, at), radius, dimRadius: reach, guessed: true, ...storedHeight(scene, light.spot) },
      ];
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

/** The terrain with no shape that is on a level, or with none, that is everywhere. */
function ambientOn({ board, terrain: { pieces } }: Scene, level?: Level): readonly PieceData[] {
  const suffix = level ? `.${suffixOf(board, level)}` : "";
  return cached<readonly PieceData[]>(level ?? board, "ambient", [pieces], (last) =>
    share(
      last,
      pieces
        .filter((piece) => piece.kind.level === level && isAmbient(piece))
        .map((piece, i) => ({ id: `_s${i}${suffix}`, ...apparentTerrainOf(board, piece) })),
    ),
  );
}

/** Things remembered on a level, each with its id. Stairs have that of their own already. */
function placedOn<T extends PieceData | LightData>(things: readonly T[], id: string | undefined): readonly T[] {
  if (id === undefined) return things;
  return cached(things, "placed", [id], () =>
    things.map((thing) => cached(thing, "placed", [id], () => ({ level: id, ...thing }))),
  );
}

/** The lists one after another, as the same list for as long as they are the same. */
function joined<T>(owner: object, name: string, lists: readonly (readonly T[])[]): readonly T[] {
  const some = lists.filter(({ length }) => length > 0);
  return some.length === 1 ? some[0] : cached(owner, name, some, () => ([] as T[]).concat(...some));
}

function exploredOf(board: Board, ground?: KnownGround, inView?: InView): ExploredLevel {
  const { cell, columns, rows } = board.space.cells;
  const { outlines = {}, squares = [] } = ground ?? {};
  const { perceived = {}, clear = {}, rows: rowsInView = [] } = inView ?? {};
  return {
    squares: { size: lengthInUnits(board, cell), columns, rows, explored: squares, inView: rowsInView },
    fog: { explored: outlines, perceived, clear },
  };
}

/** Given `around`, it may leave out the terrain that has no bearing on what happens in that box. */
export function knownSceneOf(
  game: Game,
  seat: Seat,
  around?: Box,
): Pick<View, "scene" | "upperLevels"> & ExploredLevel {
  const scene = sceneOf(game);
  const { board } = scene;
  const teams = teamsOf(game, seat);
  const known = levelsKnownTo(game, teams);
  const { own, others } = knownCreatures(game, scene, teams);
  // Seats that know the same share what is built for any of them.
  const party = JSON.stringify([...new Set(own.map(teamOf))]);
  const observers = game.deployment ? [] : own.filter((one) => !isDown(one));
  const isSeats = ({ id }: Creature): boolean => seat.creatures.includes(id);
  const storeys = known.levels.map((level) => ({
    level,
    ground: groundKnownTo(game, teams, level),
    inView: inViewOf(withoutHidden(scene), party, observers, level),
  }));
  const trueId = ({ id }: Level): string | undefined => (scene.data.levels?.length ? id : undefined);
  const lamps = joined(
    board,
    `lamps ${party}`,
    storeys.map(({ level, ground }) => placedOn(ground.lights, trueId(level))),
  );
  const box = around && withItsLights(scene, around, lamps, [...own, ...others]);
  const listed = known.data.levels ?? [];
  const terrain = storeys.flatMap(({ level, ground }) => {
    const here = own.filter((creature) => creature.level === level);
    const lists = [
      ground.isSeen || here.length > 0 || board.levels.length === 1 ? ambientOn(scene, level) : [],
      listed.length > 1 && listed[0].id !== known.idOf(level.id) ? guessedFloor(board, level, ground) : [],
      box ? ground.terrainIn(box) : ground.terrain,
      ...here.filter(isSeats).map((creature) => levelGroundRound(scene, creature, ground.memory)),
    ];
    return lists.map((list) => allRenamed(placedOn(list, trueId(level)), known));
  });
  const explored = storeys.map(({ ground, inView }) => exploredOf(board, ground, inView));
  if (explored.length < Math.max(1, listed.length)) explored.unshift(exploredOf(board));
  const { version, name, system, unit, size, grid, rules } = game.scene;
  const lights = lightsFor(
    scene,
    party,
    lamps,
    [...own, ...others],
    storeys.map(({ inView }) => inView),
  );
  return {
    scene: withoutGaps({
      ...{ version, name, system, unit, size, grid, rules },
      ...known.data,
      terrain: joined(board, `terrain ${box ? "near" : party}`, [ambientOn(scene), ...terrain]),
      lights: allRenamed(lights, known),
      creatures: [
        ...own.map((creature) => (isSeats(creature) ? ownDataOf(creature) : allyDataOf(scene, creature))),
        ...others.map((creature) => publicDataOf(scene, creature)),
      ].map((creature) => renamed(creature, known)),
    }),
    ...explored[0],
    ...(listed.length > 1 && { upperLevels: listed.slice(1).map(({ id }, i) => ({ id, ...explored[i + 1] })) }),
  };
}
