// The scene's darkness, and the regions that change it or slow movement.
import { type Box, boxAround, cornersOf } from "../../geometry/point.ts";
import type { PieceData } from "../../scene/schema.ts";
import { slugOf } from "../importing.ts";
import type { Context } from "./context.ts";
import { listsFloor } from "./floors.ts";
import type { FoundryBehaviour, FoundryRegion } from "./schema.ts";
import { type Ring, ringOf } from "./shapes.ts";

/** From lightest to darkest; a lit map needs no piece. */
const GLOOMS = [undefined, "dim", "darkness"] as const;
const DIM_FROM = 0.25;
const DARK_FROM = 0.75;

/** A position in `GLOOMS`. Global light goes out where the darkness is past its threshold. */
function gloomAt(level: number, { scene }: Context): number {
  const { enabled = scene.globalLight, darkness: { min = 0, max = scene.globalLightThreshold ?? 1 } = {} } =
    scene.environment?.globalLight ?? {};
  const globallyLit = enabled && level >= min && level <= max;
  return level < DIM_FROM ? 0 : level < DARK_FROM || globallyLit ? 1 : 2;
}

function adjusted(level: number, { mode = 0, modifier = 0 }: FoundryBehaviour["system"] = {}): number {
  if (mode === 0) return modifier;
  return mode === 1 ? level * (1 - modifier) : 1 - (1 - level) * (1 - modifier);
}

/** A region's shapes apply in order, each adding to it or cutting from it. */
interface Stroke {
  readonly ring: Ring;
  readonly box: Box;
  readonly cuts: boolean;
}

function strokesOf({ shapes = [] }: FoundryRegion, { frame, notes, spendPoints }: Context): Stroke[] {
  return shapes.flatMap((shape) => {
    const ring = ringOf(shape, frame);
    spendPoints(ring?.length || 1);
    if (ring && ring.length >= 3) return { ring, box: boxAround(ring), cuts: shape.hole ?? false };
    notes.leave(ring ? "empty region shapes" : `region shapes of the kind "${shape.type}"`);
    return [];
  });
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A piece for each stroke that adds, less the later ones that cut. Like pieces act as their union. */
function piecesOf(
  strokes: readonly Stroke[],
  kind: PieceData,
  stem: string,
  { nextId, spendPoints }: Context,
): PieceData[] {
  const cuts = strokes.flatMap((stroke, order) => (stroke.cuts ? { ...stroke, order } : []));
  spendPoints(cuts.length * (strokes.length - cuts.length));
  return strokes.flatMap(({ ring, box, cuts: isCut }, order) => {
    if (isCut) return [];
    const holes = cuts.filter((cut) => cut.order > order && overlap(box, cut.box)).map((cut) => cut.ring);
    return { id: nextId(stem), ...kind, polygon: ring, ...(holes.length > 0 && { holes }) };
  });
}

function isOnFloor(
  { levels, elevation: { bottom = -Infinity, top = Infinity } = {} }: FoundryRegion,
  context: Context,
) {
  const { floor } = context;
  return listsFloor(floor, levels) && bottom <= floor.bottom && (top > floor.bottom || bottom === floor.bottom);
}

/** How many times distance counts for a walker, if the behaviour says. */
function multiplierOf({ type, system }: FoundryBehaviour): number | undefined {
  if (type === "dnd5e.difficultTerrain") return 2;
  return (type === "modifyMovementCost" && system?.difficulties?.walk) || undefined;
}

export function readRegions(context: Context): PieceData[] {
  const { scene, frame, darkness, notes } = context;
  const usual = gloomAt(darkness, context);
  const pieces: PieceData[][] = [];
  /** What is left of the scene's gloom: the whole map, less each region that is lighter. */
  const [right, bottom] = frame.board.size;
  const box = boxAround(cornersOf({ left: 0, top: 0, right, bottom }), 1);
  const gloom: Stroke[] = [{ ring: cornersOf(box) as Ring, box, cuts: false }];

  for (const region of scene.regions ?? []) {
    if (!isOnFloor(region, context)) {
      notes.leave("regions on other levels or at other heights");
      continue;
    }
    const { name = "", behaviors = [] } = region;
    if (behaviors.length === 0) notes.leave("regions with no behaviour");
    const lay = (kind: PieceData, strokes = strokesOf(region, context)): void => {
      pieces.push(piecesOf(strokes, kind, slugOf(name) || kind.type, context));
    };
    for (const behaviour of behaviors) {
      const multiplier = multiplierOf(behaviour);
      if (behaviour.disabled) notes.leave("disabled region behaviours");
      else if (multiplier !== undefined && multiplier > 1) lay({ type: "difficult", multiplier });
      else if (behaviour.type !== "adjustDarknessLevel") notes.leave(`"${behaviour.type}" region behaviours`);
      else {
        const here = gloomAt(adjusted(darkness, behaviour.system), context);
        const type = GLOOMS[here];
        const strokes = strokesOf(region, context);
        if (here === usual) notes.leave("regions that change the darkness too little to count");
        else if (type) lay({ type }, strokes);
        if (here < usual) for (const stroke of strokes) gloom.push({ ...stroke, cuts: !stroke.cuts });
      }
    }
  }

  const type = GLOOMS[usual];
  notes.add(
    `A darkness level of ${darkness} is read as ${type ? `\`${type}\`` : "lit"}: dim from ${DIM_FROM}, ` +
      `and dark from ${DARK_FROM} unless global light is on.`,
  );
  if (type) pieces.unshift(gloom.length === 1 ? [{ type }] : piecesOf(gloom, { type }, type, context));
  return pieces.flat();
}
