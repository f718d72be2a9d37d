// Which edges hide one body from another wherever the two stand, and which only may.
import { EPSILON } from "../../geometry/point.ts";
import type { Modes } from "../../geometry/trace.ts";
import type { Sense } from "../../rules/pack.ts";
import { kindsOfBarriers, modeOf, modesOf } from "../../scene/barriers.ts";
import type { Body } from "../../scene/creatures.ts";
import type { Kind } from "../../scene/kinds.ts";
import { layers } from "../../scene/layers.ts";
import { derived, type Terrain } from "../../scene/terrain.ts";

export interface Screens {
  /** The edges that are never seen over. */
  readonly modes: Modes;
  /** The kinds that hide unless they are. */
  readonly doubtful: readonly Kind[];
}

export function stopsSense({ hides }: Kind, stoppedBy: Sense["stoppedBy"]): boolean {
  return hides !== undefined && (stoppedBy === "anything" || (stoppedBy === "solid" && hides.from !== "eyes"));
}

/** False only when `overlookOf` could find no reason, wherever the two stood. */
function mayBeSeenOver(terrain: Terrain, { hides }: Kind, bodies: readonly Body[]): boolean {
  if (hides?.standOn) return true;
  const height = hides?.height;
  if (height === undefined) return false;
  if (height <= EPSILON || layers.shapesGround(terrain).items.length > 0) return true;
  const taller = hides?.lookOver ? bodies.filter((body) => body.height > height + EPSILON) : [];
  return taller.length === 2 || taller.some(({ ranged }) => ranged);
}

const knownScreens = derived(["barriers"], () => new Map<string, Screens>());

export function screensBetween(terrain: Terrain, observer: Body, target: Body, stoppedBy: Sense["stoppedBy"]): Screens {
  const kinds = kindsOfBarriers(terrain);
  const roles = kinds.map((kind) =>
    stopsSense(kind, stoppedBy) ? (mayBeSeenOver(terrain, kind, [observer, target]) ? "doubtful" : "sure") : "",
  );
  const key = roles.join();
  let screens = knownScreens(terrain).get(key);
  if (!screens) {
    const sure = new Set(kinds.filter((_, i) => roles[i] === "sure"));
    screens = {
      modes: modesOf(terrain, (kind) => (sure.has(kind) ? modeOf(kind, kind.hides?.passOnce) : 0)),
      doubtful: kinds.filter((_, i) => roles[i] === "doubtful"),
    };
    knownScreens(terrain).set(key, screens);
  }
  return screens;
}
