import { areaHolds, areaOf, polygon } from "../../geometry/area.ts";
import type { CreatureData, PieceData } from "../../scene/schema.ts";
import { pruned, slugOf, tidy } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import { levelAt, type SourceLevel } from "./levels.ts";
import { glowOf, isDarkness, type Shining } from "./lights.ts";
import { type FoundryGlow, type FoundryToken, idOf } from "./schema.ts";

const SIDES: Readonly<Record<number, string>> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

/** Foundry's own detection modes, and those that game systems commonly add. */
const SENSES = new Map([
  ["basicSight", "darkvision"],
  ["feelTremor", "tremorsense"],
  ["blindsight", "blindsight"],
  ["lightPerception", "vision"],
]);

function sensesOf(token: FoundryToken, { frame, notes }: FoundryContext): CreatureData["senses"] {
  const { sight, dimSight = 0, brightSight = 0, detectionModes = [] } = token;
  const angle = sight?.angle ?? token.sightAngle ?? 360;
  if (angle > 0 && angle < 360) notes.add("Tokens with a cone of vision ({n}) here see all round.");
  // A token's range of sight is how far it sees without light. `null` is any distance.
  const unlit = { id: "basicSight", enabled: true, range: sight ? sight.range : Math.max(dimSight, brightSight) };
  const modes = Object.entries(detectionModes).map(([key, mode]) => ({ ...mode, id: mode.id ?? key }));
  const senses: Record<string, number | boolean> = { vision: true };
  for (const { id, enabled = true, range = id === "lightPerception" ? null : 0 } of [unlit, ...modes]) {
    const sense = SENSES.get(id);
    const works = enabled && (range === null || range > 0);
    if (sense && works) senses[sense] = range === null || frame.fromUnits(range);
    else if (sense) delete senses[sense];
    else if (works) notes.leave(`"${id}" detection modes`);
  }
  return Object.keys(senses).length > 1 || senses.vision !== true ? senses : undefined;
}

function configOf(token: FoundryToken): FoundryGlow {
  const { brightLight: bright, dimLight: dim, lightAngle: angle, lightColor: color } = token;
  return token.light ?? { bright, dim, angle, color };
}

function glowOfToken(token: FoundryToken, size: number, context: FoundryContext): CreatureData["light"] {
  const glow = glowOf(configOf(token), token.rotation ?? 0, context);
  if (!glow) return undefined;
  if (token.hidden) context.notes.add("Lights that hidden tokens carry ({n}) are put out.");
  // Foundry measures a carried light from its token's edge.
  const [radius = 0, dimRadius] = [glow.radius, glow.dimRadius].map((length) => length && tidy(length + size / 2));
  return pruned({ ...glow, radius, dimRadius, lit: token.hidden ? false : glow.lit });
}

/** The Wall Height module's guess at a token's height, as a share of its width. */
const HEIGHT_BY_WIDTH = 0.89;
/** In squares: the speed and the height of a creature that gives none. */
const USUAL = { speed: 6, height: 1.2 };

/** Only where heights matter is a large token made tall. */
function heightOf(
  token: FoundryToken,
  size: number,
  hasHeights: boolean,
  { frame }: FoundryContext,
): number | undefined {
  const stated = token.flags?.["wall-height"]?.tokenHeight ?? 0;
  if (stated > 0) return frame.fromUnits(stated);
  const { scaleX = token.scale ?? 1, scaleY = scaleX } = token.texture ?? {};
  const guessed = tidy((HEIGHT_BY_WIDTH * size * (Math.abs(scaleX) + Math.abs(scaleY))) / 2);
  return hasHeights && guessed > frame.fromUnits(USUAL.height * frame.square) ? guessed : undefined;
}

/** Says whether a creature has nothing under it. A level with no floor of its own pieces has one everywhere. */
function airborneAmong(
  terrain: readonly PieceData[],
  { spendPoints }: FoundryContext,
): (creature: CreatureData) => boolean {
  const footings = terrain
    .filter(({ type, to }) => type === "floor" || to !== undefined)
    .map((piece) => ({ piece, area: areaOf(piece.polygon ? [polygon([piece.polygon], piece.holes)] : []) }));
  return ({ at, level, altitude = 0 }) => {
    spendPoints(footings.length / 100);
    const near = footings.filter(
      ({ piece }) =>
        (piece.level === level || (level && piece.to === level)) && (piece.altitude ?? 0) === Math.max(0, altitude),
    );
    const isWhole = altitude <= 0 && !near.some(({ piece }) => piece.type === "floor");
    return !isWhole && !near.some(({ area }) => typeof at !== "string" && areaHolds(area, ...at));
  };
}

/** Tokens that share a name are numbered, in their ids and in the names that rulings use. */
function namesOf(tokens: readonly FoundryToken[]): { id: string; name: string }[] {
  const names = tokens.map(({ name }) => name?.trim() || "Token");
  const stems = names.map((name) => slugOf(name) || "token");
  const uses = new Map<string, number>();
  for (const stem of stems) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const last = new Map<string, number>();
  return stems.map((stem, i) => {
    if (uses.get(stem) === 1) return { id: stem, name: names[i] };
    let number = (last.get(stem) ?? 0) + 1;
    while (uses.has(`${stem}-${number}`)) number++;
    last.set(stem, number);
    return { id: `${stem}-${number}`, name: `${names[i]} ${number}` };
  });
}

function levelOf({ level: id, elevation }: FoundryToken, { scene, levels }: FoundryContext): SourceLevel | undefined {
  const named = scene.levels?.length && levels.listed.some((level) => level.id === id);
  const level = named
    ? levels.all.find((other) => other.id === id)
    : levelAt(levels.all, elevation ?? levels.ground.bottom);
  return level && levels.opened.includes(level) ? level : undefined;
}

/** The creatures, and the lights and sources of darkness that they carry. */
export function readTokens(
  terrain: readonly PieceData[],
  context: FoundryContext,
): { creatures: CreatureData[]; carried: Shining[] } {
  const { scene, levels, frame, notes, link } = context;
  const all = scene.tokens ?? [];
  const tokens = all.filter((token) => levelOf(token, context));
  notes.leave("tokens on other levels", all.length - tokens.length);
  notes.add(
    "Tokens ({n}) bring their size, side, elevation, senses and light. Speed, armour and weapons take the defaults.",
    tokens.length,
  );
  const names = namesOf(tokens);
  const hasHeights = levels.opened.length > 1 || terrain.some(({ line, height }) => line && height !== undefined);
  const isAirborne = airborneAmong(terrain, context);
  const carried: Shining[] = [];
  const creatures = tokens.map((token, i) => {
    const { at, size, reshaped } = frame.baseOf(token);
    const { bottom, sceneId: level } = levelOf(token, context) ?? levels.ground;
    const { width = 1, height = 1, elevation = bottom, disposition = -1 } = token;
    if (width !== height) notes.add("Oblong tokens ({n}) get a round base as wide as their shorter side.");
    else if (reshaped) notes.add("Large tokens of another shape than ours ({n}) take the hexes that cover them best.");
    link(idOf(token), "creatures", names[i].id);
    const altitude = frame.fromUnits(elevation - bottom);
    if (altitude < 0) notes.add("Tokens below the ground ({n}) keep that as a depth, which counts only in water.");

    const config = configOf(token);
    const glow = glowOfToken(token, size, context);
    if (glow)
      carried.push({ config, source: { at, level, altitude: Math.max(0, altitude), ...glow }, sourceId: undefined });
    if (glow && glow.lit !== false && isDarkness(config))
      notes.add("Sources of darkness that tokens carry ({n}) stay where the token stands now.");
    const creature: CreatureData = pruned({
      ...names[i],
      at,
      level,
      altitude: altitude || undefined,
      side: SIDES[disposition],
      size,
      height: heightOf(token, size, hasHeights, context),
      senses: sensesOf(token, context),
      light: isDarkness(config) ? undefined : glow,
      hidden: token.hidden || undefined,
    });
    if (token.movementAction !== "fly" && !isAirborne(creature)) return creature;
    notes.add("Tokens that fly or are in the air ({n}) are given a fly speed, the same as their speed.");
    return { ...creature, flySpeed: frame.fromUnits(USUAL.speed * frame.square) };
  });
  return { creatures, carried };
}
