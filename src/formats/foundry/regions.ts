// The pieces that lay the scene's darkness, and the regions that change it or slow movement.
import type { PieceData } from "../../scene/schema.ts";
import { pruned, slugOf } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import { adjusted, explainGloom, type Gloom, gloomAt } from "./darkness.ts";
import { type Band, bandOn, listsLevel } from "./levels.ts";
import { stairsOfScript } from "./levels-module.ts";
import type { FoundryBehaviour, FoundryRegion } from "./schema.ts";
import { inverted, piecesOf, type Stroke, strokesOf, wholeMap } from "./strokes.ts";

/** Where a region is on each level that it reaches. A flat one counts as a square high. */
function bandsOf(region: FoundryRegion, { levels, frame }: FoundryContext): Band[] {
  const { bottom = -Infinity, top = Infinity } = region.elevation ?? {};
  return levels.opened
    .filter((level) => listsLevel(level, region.levels))
    .flatMap((level) => bandOn(level, bottom, top === bottom ? top + frame.square : top, frame) ?? []);
}

/** How many times distance counts for a walker, if the behaviour says. */
function multiplierOf({ type, system }: FoundryBehaviour): number | undefined {
  if (type === "dnd5e.difficultTerrain") return 2;
  return (type === "modifyMovementCost" && system?.difficulties?.walk) || undefined;
}

/** A region that adjusts the darkness on one level. */
interface Shade {
  readonly name: string;
  readonly darkness: number;
  readonly gloom: Gloom;
  readonly strokes: readonly Stroke[];
  readonly band: Band;
}

const hasHoles = ({ strokes }: Shade): boolean => strokes.some(({ cuts }) => cuts);

/** The scene's own gloom: the whole map, less each region that is lighter. */
function usualGloom(shades: readonly Shade[], context: FoundryContext): PieceData[] {
  const type = gloomAt(context.darkness, context.scene);
  if (type === "lit") return [];
  const lighter = shades.filter(({ gloom, band }) => gloom !== type && gloom !== "darkness" && !band.altitude);
  if (lighter.length === 0) return [{ type }];
  return context.levels.opened.flatMap(({ sceneId: level }) => {
    // A hole lays the gloom again, so its region comes before those that may light the hole.
    const cuts = lighter
      .filter(({ band }) => band.level === level)
      .sort((a, b) => Number(hasHoles(b)) - Number(hasHoles(a)))
      .flatMap(({ strokes }) => strokes.map(inverted));
    if (cuts.length === 0) return pruned({ type, level });
    return piecesOf([wholeMap(context), ...cuts], { type, level }, type, context);
  });
}

/** Where regions overlap, Foundry takes the least darkness. */
function regionalGloom(shades: readonly Shade[], context: FoundryContext): PieceData[] {
  const usual = gloomAt(context.darkness, context.scene);
  return shades.flatMap(({ name, darkness, gloom: type, strokes, band }) => {
    if (type === "lit" || type === usual) return [];
    context.spendPoints(shades.length);
    const lighter = shades.filter(
      (other) =>
        other.darkness < darkness && other.gloom !== type && other.band.level === band.level && !other.band.altitude,
    );
    const cuts = lighter.flatMap((other) => other.strokes.filter((stroke) => !stroke.cuts).map(inverted));
    return piecesOf([...strokes, ...cuts], { type, ...band }, slugOf(name) || type, context);
  });
}

function noteShade(gloom: Gloom, bands: readonly Band[], { darkness, scene, notes }: FoundryContext): void {
  const usual = gloomAt(darkness, scene);
  if (gloom === usual) notes.leave("regions that change the darkness too little to count");
  else if (gloom !== "darkness" && usual !== "lit" && bands.every(({ altitude }) => altitude))
    notes.leave("regions that lighten only the air overhead");
  else notes.add(`Regions with a darkness level of their own ({n}) are ${gloom === "darkness" ? "dark" : gloom}.`);
}

/** These are read with the floors and the stairs. */
const isStructure = (region: FoundryRegion, behaviour: FoundryBehaviour): boolean =>
  ["defineSurface", "changeLevel"].includes(behaviour.type) || stairsOfScript(region, behaviour) !== undefined;

export function readRegions(context: FoundryContext): PieceData[] {
  const { scene, notes } = context;
  notes.add(explainGloom(context.darkness, scene));
  const slowing: PieceData[][] = [];
  const shades: Shade[] = [];
  for (const region of scene.regions ?? []) {
    const { name = "", behaviors = [] } = region;
    const bands = bandsOf(region, context);
    const grounded = bands.filter(({ altitude }) => !altitude);
    if (behaviors.length === 0) notes.leave("regions with no behaviour");
    for (const behaviour of behaviors) {
      const multiplier = multiplierOf(behaviour) ?? 1;
      if (behaviour.disabled) notes.leave("disabled region behaviours");
      else if (isStructure(region, behaviour)) continue;
      else if ((multiplier > 1 ? grounded : bands).length === 0)
        notes.leave("regions on other levels or at other heights");
      else if (multiplier > 1) {
        const strokes = strokesOf(region, context);
        for (const { level } of grounded)
          slowing.push(
            piecesOf(strokes, { type: "difficult", level, multiplier }, slugOf(name) || "difficult", context),
          );
      } else if (behaviour.type === "adjustDarknessLevel") {
        const darkness = adjusted(context.darkness, behaviour.system);
        const shade = { name, darkness, gloom: gloomAt(darkness, scene), strokes: strokesOf(region, context) };
        for (const band of bands) shades.push({ ...shade, band });
        noteShade(shade.gloom, bands, context);
      } else notes.leave(`"${behaviour.type}" region behaviours`);
    }
  }
  return [...usualGloom(shades, context), ...regionalGloom(shades, context), ...slowing.flat()];
}
