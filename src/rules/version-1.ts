// Reads a pack of version 1. Whatever else it holds is laid over as it is, so it may use the newer fields too.
import * as z from "zod/mini";
import type { EffectData } from "./effects.ts";
import { checked, type Path } from "./faults.ts";
import { entryOf, isTable, layOver, overlay } from "./overlay.ts";
import { listeningSchema, PACK_VERSION, type Pack, type Rulebook } from "./pack.ts";
import { blindfight } from "./packs/blindfight.ts";
import { core } from "./packs/core.ts";
import type { Channel } from "./terms.ts";

type Table = Record<string, unknown>;

const tableOr = (value: unknown): Table => (isTable(value) ? value : {});

/** Changes each entry of a table. Anything else is left for the rulebook's schema to refuse. */
const mapped = (table: unknown, change: (entry: Table, name: string) => unknown): unknown =>
  isTable(table)
    ? Object.fromEntries(
        Object.entries(table).map(([name, entry]) => [name, isTable(entry) ? change(entry, name) : entry]),
      )
    : table;

/** As a pack would write it: without the fields that are `undefined`, or the tables that are left empty by that. */
function pruned(value: unknown): unknown {
  if (!isTable(value)) return value;
  const entries = Object.entries(value).map(([name, entry]) => [name, pruned(entry)]);
  const given = entries.filter(([, entry]) => entry !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

const some = <Fields extends z.core.$ZodShape>(fields: Fields) => z.optional(z.partial(z.strictObject(fields)));
const number = z.number();
const chance = number.check(z.minimum(0), z.maximum(1));
const names = z.array(z.string());
const flag = z.nullish(z.boolean());

const blindfightFields = {
  acModifier: number,
  moveMultiplier: number.check(z.minimum(1)),
  forbiddenPaces: z.array(z.enum(["walk", "charge", "run"])),
  skills: z.partial(z.strictObject({ names, modifier: number })),
  struckReach: number.check(z.nonnegative()),
  listen: z.partial(listeningSchema),
};

/** The fields that have moved are checked here, so that a fault is told where its author wrote it. */
export const movedFields = z.looseObject({
  combat: z.optional(
    z.looseObject({
      coverAc: some({ partial: number, soft: number, hard: number }),
      missChance: some({ partial: chance, total: chance }),
    }),
  ),
  encounter: z.optional(
    z.looseObject({
      phrases: z.optional(z.record(z.string(), z.unknown())),
      door: some({ type: z.string(), disguise: z.string() }),
    }),
  ),
  blindfight: z.nullable(some(blindfightFields)),
});

const SENSE_CHANNELS = { anything: "sight", solid: "sound", nothing: "none" };
const senseFields = z.looseObject({ stoppedBy: z.optional(z.enum(["anything", "solid", "nothing"])) });
const hidesFields = z.looseObject({ from: z.enum(["eyes", "all-senses", "effects"]), passEffects: flag, shadow: flag });

/** The modifiers that now hold the wording of what was a sentence. */
export function modifiersWordedBy({ version }: Pack, sentence: string): string[] {
  if (version === PACK_VERSION || !entryOf({ ...core.modifiers, ...blindfight.modifiers }, sentence)) return [];
  return sentence === "noGaze" ? [sentence, "noGazeMet"] : [sentence];
}

/** What an effect did by its old name. */
const oldNameOf = (effect: EffectData | undefined): string | undefined =>
  effect?.does === "blocks" ? (effect.stops.join() === "movement" ? "bars" : "hides") : effect?.does;

function upgradeEffect(written: Table, under: EffectData | undefined, path: Path): Table {
  const does = written.does ?? oldNameOf(under);
  if (written.does === "hidesFromBelow") return { elevation: { setting: "elevation" }, ...written };
  if (written.does === "bars") return { ...written, does: "blocks", stops: ["movement"] };
  if (does !== "hides" || "stops" in written) return written;
  const before = under?.does === "blocks" && oldNameOf(under) === does ? under.stops : undefined;
  const { from, passEffects, shadow, ...rest } = checked(before ? z.partial(hidesFields) : hidesFields, written, path);
  const stops = new Set<Channel>(before ?? ["effects"]);
  const set = (channel: Channel, isStopped: unknown) => (isStopped ? stops.add(channel) : stops.delete(channel));
  if (from) set("sight", from !== "effects");
  if (from) set("sound", from === "all-senses");
  if (passEffects !== undefined) set("effects", !passEffects);
  if (shadow !== undefined) set("light", shadow);
  return { ...rest, does: "blocks", stops: [...stops] };
}

/** `hides` and `bars` are one effect now, but one that replaces the other must still inherit none of its fields. */
function layTerrain(under: Rulebook["terrain"], written: unknown): unknown {
  const kept = mapped(under, (type, name) => {
    const changes = tableOr(tableOr(tableOr(written)[name]).effects);
    const effects = Object.entries(under[name].effects ?? {}).filter(([key, effect]) => {
      const { does } = tableOr(changes[key]);
      return (does !== "hides" && does !== "bars") || does === oldNameOf(effect);
    });
    return type.effects ? { ...type, effects: Object.fromEntries(effects) } : type;
  });
  const upgraded = mapped(written, (type, name) => {
    const effects = mapped(type.effects, (effect, key) =>
      upgradeEffect(effect, entryOf(entryOf(under, name)?.effects ?? {}, key), ["terrain", name, "effects", key]),
    );
    return effects ? { ...type, effects } : type;
  });
  return overlay(kept, upgraded);
}

/** Flags called `open`, `locked` and `secret` meant just that, and one type, the door, had a disguise. */
function withOpenings(terrain: unknown, written: unknown, door: { type?: string; disguise?: string } = {}): unknown {
  const doorDisguise = tableOr(tableOr(tableOr(terrain).door).opens).disguise ?? "wall";
  return mapped(terrain, ({ opens, ...type }, name) => {
    const own = tableOr(tableOr(written)[name]);
    if ("opens" in own) return opens === undefined ? type : { ...type, opens };
    const before = tableOr(opens);
    const [open, locked, secret] = ["open", "locked", "secret"].map((role) => {
      const setting = String(before[role] ?? role);
      const mayGain = role in before || own.settings || name === door.type;
      return mayGain && tableOr(tableOr(type.settings)[setting]).kind === "flag" ? setting : undefined;
    });
    const disguise = (before.disguise || name === door.type) && (door.disguise ?? before.disguise ?? doorDisguise);
    const known = disguise && entryOf(tableOr(terrain), String(disguise)) ? disguise : undefined;
    return open ? { ...type, opens: pruned({ open, locked, secret, disguise: known }) } : type;
  });
}

/** Takes out of `rules` all that `added` put over `base`. */
function without(rules: unknown, added: unknown, base: unknown): unknown {
  if (!isTable(rules) || !isTable(added) || !isTable(base)) return base;
  const entries = Object.entries(rules).map(([name, entry]) => [
    name,
    name in added ? without(entry, added[name], base[name]) : entry,
  ]);
  return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
}

/** The rulebook, still to be checked, that a pack of version 1 makes of the one under it. */
export function layVersion1(before: Rulebook, pack: Pack): unknown {
  const {
    blindfight: blind,
    combat = {},
    encounter = {},
    sentences,
    senses,
    terrain = {},
    ...rest
  } = checked(movedFields, pack);
  const { coverAc, missChance, ...otherCombat } = combat;
  const { door, phrases: { noBlindfight, ...phrases } = {}, ...otherEncounter } = encounter;
  let under = before;
  if (blind === null) under = without(before, blindfight, core) as Rulebook;
  else if (blind && !before.listening) {
    checked(z.strictObject(blindfightFields), blind, ["blindfight"]);
    under = layOver(before, blindfight) as Rulebook;
  }

  const isMoved = (name: string): boolean => modifiersWordedBy(pack, name).length > 0;
  const worded = Object.entries(tableOr(sentences));
  const wording = worded.flatMap(([name, words]) => modifiersWordedBy(pack, name).map((to) => [to, words]));
  const values = {
    partialMiss: { missChance: missChance?.partial },
    totalMiss: { missChance: missChance?.total },
    unseenAttacker: { add: blind?.acModifier },
    blindedSpeed: { multiply: blind?.moveMultiplier, forbidPaces: blind?.forbiddenPaces },
    blindedSkill: { add: blind?.skills?.modifier, when: { skills: blind?.skills?.names } },
  };
  const modifiers = Object.entries(tableOr(overlay(values, Object.fromEntries(wording))));
  const moved = pruned({
    modifiers: Object.fromEntries(modifiers.filter(([name]) => name in under.modifiers)),
    cover: { grades: Object.fromEntries(Object.entries(coverAc ?? {}).map(([grade, ac]) => [grade, { ac }])) },
    listening: blind?.listen,
    unseenFoes: { pinpointReach: blind?.struckReach },
    combat: otherCombat,
  });
  const kept = {
    ...rest,
    encounter: { ...otherEncounter, phrases: noBlindfight ? { noUnseenFoeRules: noBlindfight, ...phrases } : phrases },
    sentences: isTable(sentences) ? Object.fromEntries(worded.filter(([name]) => !isMoved(name))) : (sentences ?? {}),
    senses: mapped(senses ?? {}, (sense, name) => {
      const { stoppedBy, ...others } = checked(senseFields, sense, ["senses", name]);
      return stoppedBy ? { ...others, channel: SENSE_CHANNELS[stoppedBy] } : others;
    }),
  };
  const rules = layOver(overlay(under, moved ?? {}), kept as Pack) as Rulebook;
  // The skills that blindness hinders did not have to be listed.
  const hindered = tableOr(tableOr(tableOr(rules.modifiers).blindedSkill).when).skills;
  const unlisted = Array.isArray(hindered) ? hindered.map((skill) => [skill, {}]) : [];
  return {
    ...rules,
    skills: overlay(rules.skills, isTable(rules.skills) ? Object.fromEntries(unlisted) : rules.skills),
    terrain: withOpenings(layTerrain(under.terrain, terrain), terrain, door),
  };
}
