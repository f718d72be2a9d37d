// Which edges hide one body from another wherever the two stand, and which only may.

import { EPSILON, type Point } from "../../geometry/point.ts";
import type { Modes } from "../../geometry/trace.ts";
import { keepFew } from "../../memoize.ts";
import { SENSE_CHANNELS, type SenseChannel } from "../../rules/terms.ts";
import { hangs } from "../../scene/bands.ts";
import { kindsOfBarriers, modeOf, modesFrom, modesOf } from "../../scene/barriers.ts";
import type { Body, CreatureSense } from "../../scene/creatures.ts";
import { hasHeights } from "../../scene/ground.ts";
import { type Kind, stops } from "../../scene/kinds.ts";
import { layers } from "../../scene/layers.ts";
import { liftOf } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { groundOfLevel, wholeOf } from "../../scene/storeys.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";
import type { Stance } from "../stance.ts";
import { bearsOn, type Elevations, type Spots } from "./elevations.ts";
import { bandAt } from "./height-shadows.ts";
import { methodOf } from "./methods.ts";
import { goesByRealHeight } from "./obstacles.ts";

export interface Occluders {
  /** The edges that are never seen over. */
  readonly modes: Modes;
  /** The kinds that hide just the lines that pass through their band. */
  readonly banded: readonly Kind[];
  /** The kinds that hide unless some rule lets them be seen over. */
  readonly doubtful: readonly Kind[];
  /** The edges of all three sorts: the very same array as `modes` when it holds them all. */
  readonly strictModes: Modes;
}

export type Role = "" | "sure" | "banded" | "doubtful";

/** False only when `overlookOf` could find no reason, wherever the two stood. */
function mayBeSeenOver(terrain: Terrain, { hides }: Kind, bodies: readonly Body[]): boolean {
  if (hides?.standOn) return true;
  const height = hides?.height;
  if (height === undefined) return false;
  if (height <= EPSILON || layers.shapesGround(terrain).items.length > 0) return true;
  const taller = bodies.filter((body) => body.height > height + EPSILON);
  if (methodOf(terrain)) return taller.length > 0;
  return hides?.lookOver === true && (taller.length === 2 || taller.some(({ ranged }) => ranged));
}

/** Among walls of many heights each eye has its own, so they are dropped past this many. */
const MOST_OCCLUDERS = 64;

const knownOccluders = derived(["barriers"], () => new Map<string, Occluders>());

export function occludersOf(terrain: Terrain, roleOf: (kind: Kind) => Role): Occluders {
  const kinds = kindsOfBarriers(terrain);
  let roles = kinds.map(roleOf);
  // Walls that a line may pass once are counted together.
  if (kinds.some(({ hides }, i) => hides?.passOnce && roles[i] === "banded"))
    roles = roles.map((role, i) => (role === "sure" && kinds[i].hides?.passOnce ? "banded" : role));
  const key = roles.join();
  let occluders = knownOccluders(terrain).get(key);
  if (!occluders) {
    const kindsIn = (...wanted: Role[]): Kind[] => kinds.filter((_, i) => wanted.includes(roles[i]));
    const modesIn = (...wanted: Role[]): Modes => {
      const hiding = new Set(kindsIn(...wanted));
      return modesOf(terrain, (kind) => (hiding.has(kind) ? modeOf(kind, kind.hides?.passOnce) : 0));
    };
    const [modes, banded, doubtful] = [modesIn("sure"), kindsIn("banded"), kindsIn("doubtful")];
    const strictModes = banded.length + doubtful.length > 0 ? modesIn("sure", "banded", "doubtful") : modes;
    occluders = { modes, banded, doubtful, strictModes };
    keepFew(knownOccluders(terrain), MOST_OCCLUDERS, key, occluders);
  }
  return occluders;
}

/** For two on the ground of a flat scene. */
function flatRole(terrain: Terrain, kind: Kind, bodies: readonly Body[]): Role {
  return mayBeSeenOver(terrain, kind, bodies) ? "doubtful" : "sure";
}

/** Whether ground that is not level lifts some of a kind's band. */
export function followsGround({ scene }: Elevations, kind: Kind): boolean {
  const { level, height } = kind;
  return !!level && (height !== undefined || hangs(kind)) && hasHeights({ terrain: groundOfLevel(scene, level) });
}

/** By its band alone. */
export function roleInBand(kind: Kind, elevations: Elevations): Role {
  if (!bearsOn(kind, elevations)) return "";
  if (followsGround(elevations, kind)) return "banded";
  const { lowest, highest, observer } = elevations;
  const [bottom, top] = bandAt(elevations, kind, observer.eye);
  if (top <= lowest || bottom >= highest) return "";
  return bottom <= lowest && top >= highest ? "sure" : "banded";
}

function roleAloft(kind: Kind, observer: Stance, spots: Spots, elevations: Elevations): Role {
  const role = roleInBand(kind, elevations);
  if (kind.hides?.standOn) return role && "doubtful";
  if (goesByRealHeight(elevations, kind)) return role;
  // The rules' own obstacles hide all or none, by the line between the tops.
  if (!bearsOn(kind, elevations)) return "";
  const isTaller = (who: Spots): boolean => liftOf(who) + who.body.height > kind.top + EPSILON;
  const taller = [observer, spots].filter(isTaller);
  const mayPeer = kind.hides?.lookOver && (taller.length === 2 || taller.some(({ body }) => body.ranged));
  const { target, lowest } = elevations;
  const isOverlooked = Math.max(observer.feet, target.top - spots.body.height) >= kind.top - EPSILON;
  if (followsGround(elevations, kind)) return "doubtful";
  if (isOverlooked) return role && (mayPeer || spots.body.height > 0 ? "doubtful" : role);
  return role && (mayPeer || bandAt(elevations, kind, observer.eye)[0] > lowest ? "doubtful" : "sure");
}

/** Among the barriers of the whole scene. `elevations` is none where all is flat. */
export function occludersBetween(
  scene: Scene,
  observer: Stance,
  spots: Spots,
  channel: SenseChannel,
  elevations: Elevations | undefined,
): Occluders {
  const { terrain } = wholeOf(scene);
  const occluders = occludersOf(terrain, (kind) => {
    if (!stops(kind, channel)) return "";
    return elevations
      ? roleAloft(kind, observer, spots, elevations)
      : flatRole(terrain, kind, [observer.body, spots.body]);
  });
  return channel === "sound" ? occluders : occludersFrom(terrain, occluders, observer.eye);
}

/** For sight or light that starts at a point: without the barriers that are clear from there. */
export function occludersFrom(terrain: Terrain, occluders: Occluders, eye: Point): Occluders {
  const [modes, strictModes] = [occluders.modes, occluders.strictModes].map((each) => modesFrom(terrain, each, eye));
  return { ...occluders, modes, strictModes };
}

/** Senses that share a channel, and how far from the observer's centre, along either axis, they may find a centre. */
export interface SenseGroup {
  readonly channel: SenseChannel;
  readonly senses: readonly CreatureSense[];
  readonly range: number;
}

/** The eyes come first. */
export function senseGroups({ board }: Scene, { body }: Stance, target: Body): SenseGroup[] {
  // Distance is measured between bases, or between whole cells.
  const slack = (body.size + target.size) / 2 + 3 * board.space.spacing + 0.01;
  const groups: SenseGroup[] = [];
  for (const channel of SENSE_CHANNELS) {
    const senses = body.senses.filter((sense) => sense.channel === channel);
    const range = senses.reduce((most, sense) => Math.max(most, sense.range), 0) + slack;
    if (senses.length > 0) groups.push({ channel, senses, range });
  }
  return groups;
}
