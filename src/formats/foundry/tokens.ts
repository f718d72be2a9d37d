import type { CreatureData } from "../../scene/schema.ts";
import { pruned, slugOf, tidy } from "../importing.ts";
import type { FoundryContext } from "./context.ts";
import { listsFloor, standsOn } from "./floors.ts";
import { glowOf, isDarkness } from "./lights.ts";
import { type FoundryToken, idOf } from "./schema.ts";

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
  for (const { id, enabled = true, range = 0 } of [unlit, ...modes]) {
    const sense = SENSES.get(id);
    if (sense && !enabled) delete senses[sense];
    if (!enabled || (range !== null && range <= 0)) continue;
    if (sense) senses[sense] = range === null || frame.fromUnits(range);
    else notes.leave(`"${id}" detection modes`);
  }
  return Object.keys(senses).length > 1 || senses.vision !== true ? senses : undefined;
}

function lightOf(token: FoundryToken, size: number, context: FoundryContext): CreatureData["light"] {
  const { brightLight: bright, dimLight: dim, lightAngle: angle, lightColor: color } = token;
  const config = token.light ?? { bright, dim, angle, color };
  const glow = glowOf(config, token.rotation ?? 0, context);
  if (!glow) return undefined;
  if (isDarkness(config)) return void context.notes.leave("sources of darkness that tokens carry");
  if (token.hidden) context.notes.add("Lights that hidden tokens carry ({n}) are put out.");
  // Foundry measures a carried light from its token's edge.
  const [radius = 0, dimRadius] = [glow.radius, glow.dimRadius].map((length) => length && tidy(length + size / 2));
  return pruned({ ...glow, radius, dimRadius, lit: token.hidden ? false : glow.lit });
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

export function readTokens(context: FoundryContext): CreatureData[] {
  const { scene, frame, floor, floors, notes, link } = context;
  const all = scene.tokens ?? [];
  const known = new Set(floors.map(({ id }) => id));
  const tokens = all.filter(
    ({ level = "", elevation }) =>
      listsFloor(floor, known.has(level) ? [level] : []) && standsOn(floor, floors, elevation),
  );
  notes.leave("tokens on other levels", all.length - tokens.length);
  notes.add(
    "Tokens ({n}) bring their size, side, senses and light. Speed, armour and weapons take the defaults.",
    tokens.length,
  );
  const names = namesOf(tokens);
  return tokens.map((token, i) => {
    const { at, size, reshaped } = frame.baseOf(token);
    const { width = 1, height = 1, elevation = floor.bottom, disposition = -1 } = token;
    if (width !== height) notes.add("Oblong tokens ({n}) get a round base as wide as their shorter side.");
    else if (reshaped) notes.add("Large tokens of another shape than ours ({n}) take the hexes that cover them best.");
    if (elevation !== floor.bottom) notes.add("Tokens above or below the floor ({n}) are set down on it.");
    link(idOf(token), "creatures", names[i].id);
    return pruned({
      ...names[i],
      at,
      side: SIDES[disposition],
      size,
      senses: sensesOf(token, context),
      light: lightOf(token, size, context),
      hidden: token.hidden || undefined,
    });
  });
}
