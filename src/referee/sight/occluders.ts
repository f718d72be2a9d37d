// Which edges hide one body from another wherever the two stand, and which only may.
import { EPSILON } from "../../geometry/point.ts";
import type { Modes } from "../../geometry/trace.ts";
import { SENSE_CHANNELS, type SenseChannel } from "../../rules/terms.ts";
import { kindsOfBarriers, modeOf, modesOf } from "../../scene/barriers.ts";
import type { Body, CreatureSense } from "../../scene/creatures.ts";
import { type Kind, stops } from "../../scene/kinds.ts";
import { layers } from "../../scene/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";
import type { Stance } from "../stance.ts";
import { methodOf } from "./methods.ts";

export interface Occluders {
  /** The edges that are never seen over. */
  readonly modes: Modes;
  /** The kinds that hide unless they are. */
  readonly doubtful: readonly Kind[];
  /** The edges of both sorts: the very same array as `modes` when none is doubtful. */
  readonly strictModes: Modes;
}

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

const knownOccluders = derived(["barriers"], () => new Map<string, Occluders>());

export function occludersBetween(terrain: Terrain, observer: Body, target: Body, channel: SenseChannel): Occluders {
  const kinds = kindsOfBarriers(terrain);
  const roles = kinds.map((kind) =>
    stops(kind, channel) ? (mayBeSeenOver(terrain, kind, [observer, target]) ? "doubtful" : "sure") : "",
  );
  const key = roles.join();
  let occluders = knownOccluders(terrain).get(key);
  if (!occluders) {
    const modesIn = (...wanted: string[]): Modes => {
      const hiding = new Set(kinds.filter((_, i) => wanted.includes(roles[i])));
      return modesOf(terrain, (kind) => (hiding.has(kind) ? modeOf(kind, kind.hides?.passOnce) : 0));
    };
    const modes = modesIn("sure");
    const doubtful = kinds.filter((_, i) => roles[i] === "doubtful");
    occluders = { modes, doubtful, strictModes: doubtful.length > 0 ? modesIn("sure", "doubtful") : modes };
    knownOccluders(terrain).set(key, occluders);
  }
  return occluders;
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
