// The pieces that lay the scene's darkness, and the regions that change it or slow movement.
import { type Box, boxAround, cornersOf } from "../../geometry/point.ts";
import type { PieceData } from "../../scene/schema.ts";
import { slugOf } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import { adjusted, explainGloom, type Gloom, gloomAt } from "./darkness.ts";
import { listsFloor } from "./floors.ts";
import { type FoundryBehaviour, type FoundryRegion, idOf } from "./schema.ts";
import { type RingData, ringOf } from "./shapes.ts";

/** A region's shapes apply in order, each adding to it or cutting from it. */
interface Stroke {
  readonly ring: RingData;
  readonly box: Box;
  readonly cuts: boolean;
  /** Its region's. */
  readonly sourceId?: string | undefined;
}

function strokesOf(region: FoundryRegion, { frame, notes, spendPoints }: FoundryContext): Stroke[] {
  return (region.shapes ?? []).flatMap((shape) => {
    const ring = ringOf(shape, frame);
    spendPoints(ring?.length || 1);
    if (ring && ring.length >= 3)
      return { ring, box: boxAround(ring), cuts: shape.hole ?? false, sourceId: idOf(region) };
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
  { nextId, link, spendPoints }: FoundryContext,
): PieceData[] {
  const cuts = strokes.flatMap((stroke, order) => (stroke.cuts ? { ...stroke, order } : []));
  spendPoints(cuts.length * (strokes.length - cuts.length));
  return strokes.flatMap(({ ring, box, cuts: isCut, sourceId }, order) => {
    if (isCut) return [];
    const holes = cuts.filter((cut) => cut.order > order && overlap(box, cut.box));
    const id = nextId(stem);
    for (const source of new Set([sourceId, ...holes.map((hole) => hole.sourceId)])) link(source, "terrain", id);
    return { id, ...kind, polygon: ring, ...(holes.length > 0 && { holes: holes.map((hole) => hole.ring) }) };
  });
}

function isOnFloor(
  { levels, elevation: { bottom = -Infinity, top = Infinity } = {} }: FoundryRegion,
  context: FoundryContext,
) {
  const { floor } = context;
  return listsFloor(floor, levels) && bottom <= floor.bottom && (top > floor.bottom || bottom === floor.bottom);
}

/** How many times distance counts for a walker, if the behaviour says. */
function multiplierOf({ type, system }: FoundryBehaviour): number | undefined {
  if (type === "dnd5e.difficultTerrain") return 2;
  return (type === "modifyMovementCost" && system?.difficulties?.walk) || undefined;
}

/** A region that adjusts the darkness, to this level. */
interface Shade {
  readonly name: string;
  readonly level: number;
  readonly gloom: Gloom;
  readonly strokes: readonly Stroke[];
}

const inverted = (stroke: Stroke): Stroke => ({ ...stroke, cuts: !stroke.cuts });
const hasHoles = ({ strokes }: Shade): boolean => strokes.some(({ cuts }) => cuts);

/** The scene's own gloom: the whole map, less each region that is lighter. */
function usualGloom(shades: readonly Shade[], context: FoundryContext): PieceData[] {
  const type = gloomAt(context.darkness, context.scene);
  if (type === "lit") return [];
  const lighter = shades.filter(({ gloom }) => gloom !== type && gloom !== "darkness");
  if (lighter.length === 0) return [{ type }];
  const [right, bottom] = context.frame.board.size;
  const box = boxAround(cornersOf({ left: 0, top: 0, right, bottom }), 1);
  // A hole lays the gloom again, so its region comes before those that may light the hole.
  const cuts = lighter.toSorted((a, b) => Number(hasHoles(b)) - Number(hasHoles(a))).flatMap(({ strokes }) => strokes);
  return piecesOf(
    [{ ring: cornersOf(box) as RingData, box, cuts: false }, ...cuts.map(inverted)],
    { type },
    type,
    context,
  );
}

/** Where regions overlap, Foundry takes the lowest level. */
function regionalGloom(shades: readonly Shade[], context: FoundryContext): PieceData[] {
  const usual = gloomAt(context.darkness, context.scene);
  if (shades.every(({ gloom }) => gloom === usual))
    context.notes.leave("regions that change the darkness too little to count", shades.length);
  return shades.flatMap(({ name, level, gloom: type, strokes }) => {
    if (type === "lit" || type === usual) return [];
    context.spendPoints(shades.length);
    const lower = shades.filter((other) => other.level < level && other.gloom !== type);
    const cuts = lower.flatMap((other) => other.strokes.filter((stroke) => !stroke.cuts).map(inverted));
    return piecesOf([...strokes, ...cuts], { type }, slugOf(name) || type, context);
  });
}

export function readRegions(context: FoundryContext): PieceData[] {
  const { scene, darkness, notes } = context;
  const slowing: PieceData[][] = [];
  const shades: Shade[] = [];
  for (const region of scene.regions ?? []) {
    if (!isOnFloor(region, context)) {
      notes.leave("regions on other levels or at other heights");
      continue;
    }
    const { name = "", behaviors = [] } = region;
    if (behaviors.length === 0) notes.leave("regions with no behaviour");
    for (const behaviour of behaviors) {
      const multiplier = multiplierOf(behaviour);
      if (behaviour.disabled) notes.leave("disabled region behaviours");
      else if (multiplier !== undefined && multiplier > 1) {
        const kind = { type: "difficult", multiplier };
        slowing.push(piecesOf(strokesOf(region, context), kind, slugOf(name) || kind.type, context));
      } else if (behaviour.type === "adjustDarknessLevel") {
        const level = adjusted(darkness, behaviour.system);
        shades.push({ name, level, gloom: gloomAt(level, scene), strokes: strokesOf(region, context) });
      } else notes.leave(`"${behaviour.type}" region behaviours`);
    }
  }
  notes.add(explainGloom(darkness, scene));
  const usual = gloomAt(darkness, scene);
  for (const { gloom } of shades)
    if (gloom !== usual)
      notes.add(`Regions with a darkness level of their own ({n}) are ${gloom === "darkness" ? "dark" : gloom}.`);
  return [...usualGloom(shades, context), ...regionalGloom(shades, context), ...slowing.flat()];
}
