// How the terrain treats one sort of mover. Creatures that it treats alike share a profile, and all that is built for it.

import { indexBoxes } from "../../geometry/box-index.ts";
import { EPSILON } from "../../geometry/point.ts";
import type { Modes } from "../../geometry/trace.ts";
import { memoize } from "../../memoize.ts";
import type { EffectName } from "../../rules/effects.ts";
import type { Pace } from "../../rules/terms.ts";
import { modeOf, modesOf } from "../../scene/barriers.ts";
import type { Body, Creature } from "../../scene/creatures.ts";
import { barsMovement, effectsNamed, type Kind } from "../../scene/kinds.ts";
import { layers, type Zone, type ZoneIndex } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { coversWholeMap } from "../../scene/shapes.ts";
import type { Block } from "../../scene/space/tiling.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";
import { applies } from "../circumstance.ts";
import type { GridStep, OccupiedCells } from "./grid/ruling.ts";
import { proceduresFor } from "./procedures.ts";
import { type Going, isOpenAir, type StepEvent, type Stop } from "./step.ts";

const UNDERFOOT = [
  "costs",
  "shapesGround",
  "slopes",
  "callsCheck",
  "endangers",
  "supports",
  "joinsLevels",
] as const satisfies EffectName[];
export type Underfoot = (typeof UNDERFOOT)[number];

/** Floors bear weight, and so do stairs, which need none. */
export const isSupport = ({ effect }: Pick<Zone, "effect">): boolean =>
  effect.does === "supports" || effect.does === "joinsLevels";

/** What crossing a kind of obstacle takes. */
export interface ObstacleCost {
  readonly height: number;
  readonly cost: number;
  readonly takes: "part" | "climb" | "whole-phase" | "too-high";
}

export interface MovementProfile {
  /** Across what must keep clear of walls: its base, or on a grid only the centres of its cells, so 0. */
  readonly width: number;
  /** Of the block of cells that it occupies. */
  readonly shape: Pick<Block, "span" | "flipped">;
  /** Every zone that bears on its moves. */
  readonly ground: ZoneIndex<Underfoot>;
  /** No ground on the map has a lower multiplier. */
  readonly leastMultiplier: number;
  readonly obstacleCosts: ReadonlyMap<Kind, ObstacleCost>;
  /** Where the rulebook has `movement.modes`, these three take the place of the plain rulings. */
  readonly goingIn?: (costs: readonly Zone<"costs">[]) => Going | undefined;
  readonly climb?: (cliff: StepEvent[]) => StepEvent[];
  /** Tries a step between blocks that the creature's whole space cannot take. */
  readonly squeeze?: (
    terrain: Terrain,
    from: OccupiedCells,
    upper: boolean,
    to: OccupiedCells,
  ) => GridStep | Stop | undefined;
  /** What has been built for it, by `ofProfile`. */
  readonly built: unknown[];
}

/** Profiles that are kept at once. Each may hold tables as large as the map. */
const MOST_PROFILES = 24;

/** A profile outlives a door's opening or closing, so its tables must watch the barriers for themselves. */
const cacheOf = derived([...UNDERFOOT, "paves", "bars", "obstructs", "barrier-shapes"], (terrain) => {
  const hasEdge = layers.endangers(terrain).items.some(isOpenAir);
  const zones = UNDERFOOT.flatMap((does) => layers[does](terrain).items as readonly Zone<Underfoot>[]).filter(
    ({ effect }) => (effect.does === "endangers" ? effect.endsMove : hasEdge || !isSupport({ effect })),
  );
  const conditional = [
    ...new Map(zones.filter(({ effect }) => "when" in effect).map((zone) => [zone.effect, zone])).values(),
  ];
  return { zones, conditional, profiles: new Map<string, MovementProfile>() };
});

const obstacleKinds = derived(["barriers"], ({ barriers }) =>
  [...new Set(barriers.map(({ kind }) => kind))].filter((kind) => effectsNamed(kind, "obstructs").length > 0),
);

function bearsOn(body: Body, pace: Pace, { effect, piece: { kind } }: Zone<Underfoot>): boolean {
  if (!("when" in effect)) return true;
  const depth = body.altitude < 0 && effectsNamed(kind, "submerges").length > 0 ? -body.altitude : 0;
  return applies(effect, kind, { who: { body, depth, ground: 0 }, pace });
}

function obstacleCostOf({ board }: Terrain, body: Body, kind: Kind): ObstacleCost {
  const { low, lowCost, high, aids } = board.rules.movement.crossing;
  const { height } = effectsNamed(kind, "obstructs")[0];
  if (height <= low * body.height + EPSILON) return { height, cost: lowCost * body.speed, takes: "part" };
  const passable = height <= high * body.height + EPSILON || body.traits.includes(aids);
  return passable ? { height, cost: body.speed, takes: "whole-phase" } : { height, cost: Infinity, takes: "too-high" };
}

function leastMultiplierOf(terrain: Terrain, ground: readonly Zone<Underfoot>[]): number {
  if (layers.paves(terrain).items.length > 0) return 1;
  const everywhere = ground.filter(({ piece }) => coversWholeMap(piece.data));
  return Math.max(1, ...everywhere.map(({ effect }) => (effect.does === "costs" ? effect.multiplier : 1)));
}

export function profileOf(scene: Scene, body: Creature, pace: Pace): MovementProfile {
  const { terrain } = scene;
  const own = proceduresFor(terrain.board.rules)?.profile(scene, body, pace);
  const { zones, conditional, profiles } = cacheOf(terrain);
  const { space } = terrain.board;
  const width = 2 * space.edgeOf(body);
  const { span, flipped } = space.cells.blockAt(body.at, body.size);
  const kinds = obstacleKinds(terrain);
  let key = `${width} ${span} ${flipped} ${own?.key} `;
  for (const zone of conditional) key += bearsOn(body, pace, zone) ? "y" : "n";
  for (const kind of kinds) {
    const { height, cost, takes } = obstacleCostOf(terrain, body, kind);
    key += ` ${kind.type} ${kind.oneWay} ${height} ${takes} ${cost}`;
  }
  let profile = profiles.get(key);
  if (!profile || !kinds.every((kind) => profile?.obstacleCosts.has(kind))) {
    if (profiles.size >= MOST_PROFILES) profiles.delete(profiles.keys().next().value as string);
    const ground = zones.filter((zone) => bearsOn(body, pace, zone));
    profile = {
      width,
      shape: { span, flipped },
      ground: indexBoxes(ground),
      leastMultiplier: leastMultiplierOf(terrain, ground),
      obstacleCosts: new Map(kinds.map((kind) => [kind, obstacleCostOf(terrain, body, kind)])),
      built: [],
    };
    profile = own?.from(profile) ?? profile;
    profiles.set(key, profile);
  }
  return profile;
}

/** A profile that knows only the walls. */
export function profileOfWalls(width: number, shape: MovementProfile["shape"]): MovementProfile {
  return {
    width,
    shape,
    ground: indexBoxes<Zone<"costs">>([]),
    leastMultiplier: 1,
    obstacleCosts: new Map(),
    built: [],
  };
}

let slots = 0;

/** Builds a value the first time that a profile is asked for it. It must not keep the terrain that it is handed. */
export function ofProfile<T extends object>(
  build: (profile: MovementProfile, terrain: Terrain) => T,
): (profile: MovementProfile, terrain: Terrain) => T {
  const slot = slots++;
  return (profile, terrain) => {
    profile.built[slot] ??= build(profile, terrain);
    return profile.built[slot] as T;
  };
}

const modesByProfile = derived(["barriers"], () =>
  memoize((profile: MovementProfile, terrain: Terrain) =>
    modesOf(terrain, (kind) =>
      barsMovement(kind) || profile.obstacleCosts.get(kind)?.takes === "too-high" ? modeOf(kind) : 0,
    ),
  ),
);

/** Which edges stop this profile: what bars everyone, and the obstacles that are too high for it. */
export const barringModes = (profile: MovementProfile, terrain: Terrain): Modes =>
  modesByProfile(terrain)(profile, terrain);
