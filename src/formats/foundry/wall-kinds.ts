// What a Foundry wall does to sight, light, sound and movement, as the pieces that do the same.
import { memoize } from "../../memoize.ts";
import type { Channel } from "../../rules/terms.ts";
import type { PieceData } from "../../scene/schema.ts";
import { pruned } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import type { FoundryWall } from "./schema.ts";

/** How a wall stops one sense. With none of these, it always does. */
interface Restriction {
  /** A line passes the first such wall. */
  readonly limited?: true;
  readonly clearWithin?: number;
  readonly clearBeyond?: number;
}

/** Up to version 0.8 the codes were 0 to 2, and from 9 they are tens. */
const LIMITED = [2, 10];
const PROXIMITY = 30;
const REVERSE_PROXIMITY = 40;
const SECRET = 2;
const OPEN = 1;
const LOCKED = 2;

function restrictionOf(code = 20, threshold = 0, { frame }: FoundryContext): Restriction | undefined {
  if (code === 0) return undefined;
  if (LIMITED.includes(code)) return { limited: true };
  // Without a threshold, Foundry never lifts the wall.
  if (threshold <= 0) return {};
  if (code === PROXIMITY) return { clearWithin: frame.fromUnits(threshold) };
  return code === REVERSE_PROXIMITY ? { clearBeyond: frame.fromUnits(threshold) } : {};
}

const isByDistance = (rule: Restriction | undefined): boolean => (rule?.clearWithin ?? rule?.clearBeyond) !== undefined;
const isAlike = (a: Restriction, b: Restriction): boolean =>
  a.limited === b.limited && a.clearWithin === b.clearWithin && a.clearBeyond === b.clearBeyond;

/** What each type stops, movement apart, when it is shut and has no `stops`. */
const USUAL_STOPS: Readonly<Record<string, readonly Channel[]>> = {
  wall: ["sight", "effects", "light", "sound"],
  door: ["sight", "effects", "light", "sound"],
  outline: ["sight", "effects", "light"],
  curtain: ["sight", "light"],
};

export function stopsOf({ type, stops, seeThrough, passable }: PieceData): readonly Channel[] {
  const lines = (!seeThrough && USUAL_STOPS[type]) || [];
  return stops ?? (passable || type === "curtain" ? lines : [...lines, "movement"]);
}

function typeOf(wall: FoundryWall, sight: Restriction | undefined): PieceData | undefined {
  const { door, ds, move, sound } = wall;
  const passable = move === 0 || undefined;
  if (door) {
    const state = { open: ds === OPEN || undefined, locked: ds === LOCKED || undefined };
    const seeThrough = !sight || isByDistance(sight) || undefined;
    return { type: "door", ...state, secret: door === SECRET || undefined, seeThrough, passable };
  }
  if (sight?.limited) return { type: "outline", passable };
  if (sight) return { type: passable ? "curtain" : isByDistance(sight) ? "window" : "wall" };
  // Glass stops sound. A wall that does not may still be a window: see `findWindows`.
  return passable ? undefined : { type: sound ? "window" : "railing" };
}

function stopping(kind: PieceData, { clearWithin, clearBeyond }: Restriction, stops: Channel[]): PieceData {
  const usual = stopsOf(kind);
  const isUsual = usual.length === stops.length && stops.every((channel) => usual.includes(channel));
  return pruned({ ...kind, stops: isUsual ? undefined : stops, clearWithin, clearBeyond });
}

interface WallKinds {
  readonly kinds: readonly PieceData[];
  readonly notes: readonly string[];
}

/**
 * The types and settings of the pieces that make a wall, the main one first. A piece has one manner of stopping, so
 * light or sound that is stopped in another takes a second. There are none if it stops nothing.
 */
function readKinds(wall: FoundryWall, context: FoundryContext): WallKinds {
  const notes: string[] = [];
  const { threshold } = wall;
  const sight = restrictionOf(wall.sight ?? wall.sense, threshold?.sight, context);
  const light = wall.light === undefined ? sight : restrictionOf(wall.light, threshold?.light, context);
  const kind = typeOf(wall, sight);
  const usual = kind ? stopsOf(kind) : [];
  const unstated: Restriction | undefined = usual.includes("sound") ? {} : undefined;
  const sound = wall.sound === undefined ? unstated : restrictionOf(wall.sound, threshold?.sound, context);
  if (isByDistance(sound)) notes.push("Proximity walls for sound ({n}) here stop it from any distance.");

  const manner: Restriction = sight ?? (light?.limited ? {} : (light ?? {}));
  const stops: Channel[] = sight ? ["sight"] : [];
  if (usual.includes("effects")) stops.push("effects");
  const lightApart = light && !wall.door && !(kind && isAlike(light, manner));
  const soundApart = sound && !wall.door && !(kind && sound.limited === manner.limited);
  if (light && !lightApart) stops.push("light");
  if (sound && !soundApart) stops.push("sound");
  if (usual.includes("movement")) stops.push("movement");

  if (wall.door && [sight, light, sound].some((rule) => rule?.limited))
    notes.push("Doors that are limited ({n}) here stop a line at once, while closed.");
  else if (wall.door && light && !isAlike(light, manner))
    notes.push("Doors that stop sight and light from different distances ({n}) stop both as they do sight.");
  const apart = (rule: Restriction, channel: Channel): PieceData =>
    stopping(rule.limited ? { type: "outline", passable: true } : { type: "curtain" }, rule, [channel]);
  const kinds = [
    ...(kind ? [stopping(kind, manner, stops)] : []),
    ...(lightApart ? [apart(light, "light")] : []),
    ...(soundApart ? [apart(sound.limited ? sound : {}, "sound")] : []),
  ];
  if (kinds.length > 1)
    notes.push("Walls that stop light or sound in another manner than sight ({n}) have a second piece for that.");
  return { kinds, notes };
}

/** Walls come in long runs with the same codes, so each run is read once. */
const kindsByCodes = memoize(
  (context: FoundryContext, { wall, codes }: { wall: FoundryWall; codes: unknown[] }) => ({
    codes,
    read: readKinds(wall, context),
  }),
  (last, { codes }) => codes.every((code, i) => code === last.codes[i]),
);

export function kindsOf(wall: FoundryWall, context: FoundryContext): readonly PieceData[] {
  const { move, sense, sight, light, sound, door, ds, threshold: from } = wall;
  const read = kindsByCodes(context, {
    wall,
    codes: [move, sense, sight, light, sound, door, ds, from?.sight, from?.light, from?.sound],
  }).read;
  for (const note of read.notes) context.notes.add(note);
  return read.kinds;
}
