// The line of effect: the way that an attack or a spell takes, where that is not the eyes' line.
import { kindsOfBarriers } from "../../scene/barriers.ts";
import { type Kind, stops } from "../../scene/kinds.ts";
import { derived } from "../../scene/terrain.ts";
import { isObstructed } from "./obstruction.ts";
import { markNear, type Pair } from "./pair.ts";
import { type Sightline, sightlineOf } from "./sightline.ts";

const stopsOnlyEffects = (kind: Kind): boolean => stops(kind, "effects") && !stops(kind, "sight");
const stopsOnlySight = (kind: Kind): boolean => stops(kind, "sight") && !stops(kind, "effects");

/** Whether the terrain has any edge that stops only the one, or only the other. */
export const oneSidedStops = derived(["barriers"], (terrain) => ({
  effects: kindsOfBarriers(terrain).some(stopsOnlyEffects),
  sight: kindsOfBarriers(terrain).some(stopsOnlySight),
}));

/** An open sight line serves, unless something that the eyes see through is in the way. */
export function effectLineOf(pair: Pair, eyes: Sightline): Sightline {
  const { scene, observer, notes } = pair;
  const only = oneSidedStops(scene.terrain);
  if (!only.effects && !(only.sight && eyes.blocked)) return eyes;
  const line = sightlineOf({ ...pair, notes: undefined }, "effects");
  if (!eyes.blocked && !line.hiders.some(({ piece }) => stopsOnlyEffects(piece.kind))) return eyes;
  if (!notes) return line;
  if (line.exposed === 0) {
    for (const { piece, at } of line.hiders) {
      if (piece.kind.hides) notes.say(piece.kind.hides, undefined, piece);
      if (!eyes.blocked) markNear(notes, "cover", observer.at, eyes.end, at);
    }
  } else if (line.blocked) isObstructed({ ...pair, notes: { ...notes, marks: [] } }, line.end, "effects");
  else if (eyes.blocked) notes.say("effectsPass");
  return line;
}
