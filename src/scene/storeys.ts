// Flat parts of a scene that has height: one level, or what a body meets at one height.

import { EPSILON } from "../geometry/point.ts";
import { keepFew, memoize, memoizePair } from "../memoize.ts";
import type { Effect, EffectName } from "../rules/effects.ts";
import { bandMeets, hangs, startsAt } from "./bands.ts";
import { belongsTo, effectsNamed, type Kind } from "./kinds.ts";
import { type Height, type Level, liftOf } from "./levels.ts";
import type { Piece } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { derived, layTerrain, type Terrain } from "./terrain.ts";

export const wholeOf = (scene: Scene): Scene => scene.whole ?? scene;

/** Fliers may be at any altitude, so parts are dropped past this many. */
const MOST_PARTS = 256;

/** The part last laid under each key, by any revision: the next one keeps its indexes. */
const latestParts = derived([], () => new Map<string, Terrain>());
const partsOf = memoize((_: Terrain) => new Map<string, Terrain>());

/** `like` is shared if it has the same pieces. */
function partOf(whole: Terrain, key: string, piecesIn: () => Piece[], like: Terrain): Terrain {
  const [known, latest] = [partsOf(whole), latestParts(whole)];
  let part = known.get(key);
  if (!part) {
    const pieces = piecesIn();
    const isAlike = pieces.length === like.pieces.length && pieces.every((piece, i) => piece === like.pieces[i]);
    part = isAlike ? like : layTerrain(whole.board, pieces, latest.get(key));
    for (const parts of [known, latest]) keepFew(parts, MOST_PARTS, key, part);
  }
  return part;
}

const isOn = (kind: Kind, level: Level): boolean =>
  belongsTo(kind, level) || bandMeets(kind, level.elevation, level.ceiling);

const terrainOn = (whole: Terrain, level: Level): Terrain =>
  partOf(whole, `on ${level.id}`, () => whole.pieces.filter(({ kind }) => isOn(kind, level)), whole);

const thoseOn = <T extends Height>(list: readonly T[], level: Level): T[] =>
  list.filter((each) => each.level === level);
const lightsOn = memoizePair(thoseOn<Scene["lights"][number]>);
const creaturesOn = memoizePair(thoseOn<Scene["creatures"][number]>);

const sceneOn = memoizePair(
  (whole: Scene, level: Level): Scene => ({
    ...whole,
    terrain: terrainOn(whole.terrain, level),
    lights: lightsOn(whole.lights, level),
    creatures: creaturesOn(whole.creatures, level),
    whole,
  }),
);

/** The pieces that are on a level, reach into it or lead to it, and its lights and creatures. All else is whole. */
export function onLevel(scene: Scene, level: Level): Scene {
  return scene.board.levels.length === 1 ? scene : sceneOn(wholeOf(scene), level);
}

const FILLS_BAND: readonly EffectName[] = ["hides", "bars", "conceals", "hidesPastDepth"];
const SHAPES_SURFACE: readonly EffectName[] = [
  "shapesGround",
  "hidesFromBelow",
  "slopes",
  "paves",
  "submerges",
  "supports",
  "joinsLevels",
];

/** What an effect is to someone in its piece's band but not on its ground, with the top `height` above their feet. */
function effectAloft(kind: Kind, effect: Effect, height: number): Effect | [] {
  const isRaised = kind.hides?.height !== undefined;
  const fills = ({ does }: Effect): boolean => FILLS_BAND.includes(does);
  if (effect.does === "hides" && isRaised) return { ...effect, height };
  if (effect.does === "obstructs") return isRaised ? { ...effect, height } : [];
  if (effect.does === "shapesGround" && effect.rise && isRaised) return { ...effect, rise: height };
  if (effect.does === "covers") return effect.where === "behind" || kind.effects.some(fills) ? effect : [];
  return fills(effect) || (hangs(kind) && !SHAPES_SURFACE.includes(effect.does)) ? effect : [];
}

const kindsAloft = memoize((_: Kind) => new Map<number, Kind>());

function kindAloft(kind: Kind, feet: number): Kind {
  const height = kind.hides?.height === undefined ? 0 : kind.top - feet;
  let aloft = kindsAloft(kind).get(height);
  if (!aloft) {
    const effects = kind.effects.flatMap((effect) => effectAloft(kind, effect, height));
    const isSame = effects.length === kind.effects.length && effects.every((each, i) => each === kind.effects[i]);
    aloft = isSame ? kind : { ...kind, effects, hides: effectsNamed({ effects }, "hides")[0] };
    kindsAloft(kind).set(height, aloft);
  }
  return aloft;
}

const pieceAs = memoizePair((kind: Kind, piece: Piece): Piece => (kind === piece.kind ? piece : { ...piece, kind }));

const bottomsOf = memoize(({ pieces }: Terrain) =>
  [...new Set(pieces.map(({ kind }) => kind.bottom))].sort((a, b) => a - b),
);

/**
 * What a body of this height meets with its feet there. Heights in its effects are counted from those feet, what is
 * overhead is left out, and the ground acts only on whoever stands on it. Stairs are met on both their levels.
 */
export function terrainAround(scene: Scene, where: Height, height: number): Terrain {
  if (scene.terrain.flat && where.altitude <= 0) return scene.terrain;
  const whole = wholeOf(scene).terrain;
  const { level, altitude } = where;
  const feet = liftOf(where);
  // Bodies that pass under the same things share one terrain.
  const head = bottomsOf(whole).find((bottom) => bottom > feet + EPSILON && bottom >= feet + height - EPSILON);
  const met = (piece: Piece): Piece | [] => {
    const { kind } = piece;
    if (startsAt(kind, feet) || (altitude <= 0 && (!kind.level || kind.to === level))) return piece;
    const aloft = bandMeets(kind, feet, head ?? Infinity) && kindAloft(kind, feet);
    return aloft && aloft.effects.length > 0 ? pieceAs(aloft, piece) : [];
  };
  const key = `${altitude > 0} ${feet} ${head}`;
  return partsOf(whole).get(key) ?? partOf(whole, key, () => whole.pieces.flatMap(met), terrainOn(whole, level));
}

/** The pieces that shape a level's ground, among others. */
export const groundOfLevel = (scene: Scene, level: Level): Terrain =>
  scene.terrain.flat ? scene.terrain : terrainAround(scene, { level, altitude: 0 }, 0);
