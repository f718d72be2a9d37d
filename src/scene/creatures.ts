import type { Point } from "../geometry/point.ts";
import { checked, foldName, refuse, unknownName } from "../rules/faults.ts";
import { conditionsThatAre } from "../rules/lookup.ts";
import type { Rulebook, Sense } from "../rules/pack.ts";
import { entryOf, openRulebook } from "../rules/rulebook.ts";
import { NAMES_OF_SOME_SYSTEMS } from "../rules/systems.ts";
import type { Condition, DamageType, WeaponKind } from "../rules/terms.ts";
import { type Board, centreAt } from "./board.ts";
import { type Height, levelNamed } from "./levels.ts";
import { compileGlow, type Glow } from "./lights.ts";
import { checkPictureSource } from "./picture.ts";
import { type CreatureData, schemasUnder, type WeaponData } from "./schema.ts";

export interface CreatureSense extends Sense {
  readonly name: string;
  readonly range: number;
}

export interface Weapon {
  readonly name: string;
  readonly kind: WeaponKind;
  readonly damageType: DamageType | undefined;
  readonly natural: boolean;
  readonly underwater: boolean;
  readonly bonus: number;
  readonly damage: string | undefined;
  readonly reach: number;
  readonly range: number;
  readonly longRange: number;
  readonly agile: boolean;
  /** Whether `bonus` is its own, and no default. */
  readonly hasBonus: boolean;
}

/** All that a creature is, wherever on the map it stands. Lengths are in squares. */
export interface Body extends Height {
  /** Empty for a bare place that stands in for a creature. */
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly size: number;
  readonly height: number;
  readonly speed: number;
  readonly senses: readonly CreatureSense[];
  readonly light: Glow | undefined;
  readonly ranged: boolean;
  readonly swimSpeed: number;
  readonly climbSpeed: number;
  readonly flySpeed: number;
  readonly native: readonly string[];
  readonly traits: readonly string[];
  readonly conditions: readonly Condition[];
  /** One of its conditions takes away the use of its eyes. */
  readonly sightless: boolean;
  readonly ac: number;
  /** Whether `ac` is its own, and no default. */
  readonly hasAc: boolean;
  readonly dexBonus: number;
  readonly touchAc: number;
  /** By each skill's main name. Its saves are among them. */
  readonly skills: ReadonlyMap<string, number>;
  readonly attacks: number;
  readonly weapons: readonly Weapon[];
}

export interface Creature extends Body {
  readonly at: Point;
  readonly data: CreatureData;
}

/** A skill's main name, in lower case. Skills that no pack lists are allowed, and are their own names. */
export function skillNamed(rules: Rulebook, typed: string): string {
  const name = foldName(typed);
  return Object.entries(rules.skills).find(([, skill]) => skill.otherNames?.includes(name))?.[0] ?? name;
}

export function compileWeapon({ scale, rules }: Board, data: WeaponData): Weapon {
  return {
    name: data.name,
    kind: data.kind,
    damageType: data.damageType,
    natural: data.natural ?? false,
    underwater: data.underwater ?? false,
    bonus: data.bonus ?? 0,
    damage: data.damage?.toString(),
    reach: data.reach === undefined ? rules.creature.reach : data.reach / scale,
    range: (data.range ?? data.longRange ?? Infinity) / scale,
    longRange: (data.longRange ?? data.range ?? Infinity) / scale,
    agile: data.agile ?? false,
    hasBonus: data.bonus !== undefined,
  };
}

function compileSenses(
  { scale, rules }: Board,
  senses: CreatureData["senses"] = { [rules.creature.sense]: true },
): CreatureSense[] {
  return Object.entries(senses).flatMap(([typed, range]) => {
    const name = foldName(typed);
    if (!entryOf(rules.senses, name) && NAMES_OF_SOME_SYSTEMS.senses.includes(name)) return [];
    const sense =
      entryOf(rules.senses, name) ?? refuse(["senses", typed], unknownName("sense", typed, Object.keys(rules.senses)));
    return range === false ? [] : [{ name, range: range === true ? Infinity : range / scale, ...sense }];
  });
}

/** The types of terrain that treat their natives differently. */
export function biomesAmong(terrain: Rulebook["terrain"]): string[] {
  return Object.entries(terrain)
    .filter(([, { effects = {} }]) =>
      Object.values(effects).some((effect) => "when" in effect && effect.when?.native !== undefined),
    )
    .map(([type]) => type);
}

/** A creature may be native to a biome whose pack this scene leaves out. */
function biomeNamed(rules: Rulebook, typed: string, position: number): string {
  const name = foldName(typed);
  if (entryOf(rules.terrain, name) || entryOf(openRulebook().terrain, name)) return name;
  const terrain = { ...openRulebook().terrain, ...rules.terrain };
  refuse(["native", position], unknownName("biome", typed, Object.keys(terrain), biomesAmong(terrain)));
}

export function compileBody(board: Board, data: Omit<CreatureData, "at">): Body {
  const { scale, rules } = board;
  const usual = rules.creature;
  const weapons = (data.weapons ?? []).map((weapon) => compileWeapon(board, weapon));
  const conditions = (data.conditions ?? []).filter((name) => entryOf(rules.conditions, name));
  if (data.depth && data.altitude) refuse(["depth"], "is an `altitude` below 0, so give only one of the two");
  const dexBonus = data.dexBonus ?? 0;
  return {
    id: data.id,
    name: data.name ?? data.id,
    side: data.side ?? data.id,
    size: data.size === undefined ? usual.size : data.size / scale,
    height: data.height === undefined ? usual.height : data.height / scale,
    speed: data.speed === undefined ? usual.speed : data.speed / scale,
    senses: compileSenses(board, data.senses),
    light: data.light && compileGlow(board, data.light, ["light"]),
    ranged: data.ranged ?? weapons.some(({ kind }) => kind === "ranged" || kind === "thrown"),
    swimSpeed: (data.swimSpeed ?? 0) / scale,
    climbSpeed: (data.climbSpeed ?? 0) / scale,
    flySpeed: (data.flySpeed ?? 0) / scale,
    level: levelNamed(board, data.level, ["level"]),
    altitude: (data.depth ? -data.depth : (data.altitude ?? 0)) / scale,
    native: (data.native ?? []).map((biome, i) => biomeNamed(rules, biome, i)),
    traits: (data.traits ?? []).map(foldName),
    conditions,
    sightless: conditionsThatAre(rules, "sightless", conditions).length > 0,
    ac: data.ac ?? usual.ac,
    hasAc: data.ac !== undefined,
    dexBonus,
    touchAc: data.touchAc ?? usual.ac + dexBonus,
    skills: new Map(
      Object.entries({ ...data.skills, ...data.saves }).map(([skill, bonus]) => [skillNamed(rules, skill), bonus]),
    ),
    attacks: data.attacks ?? 1,
    weapons,
  };
}

export function compileCreature(board: Board, input: unknown): Creature {
  const data = checked(schemasUnder(board.rules).creature, input);
  if (data.picture !== undefined) checkPictureSource(data.picture);
  const body = compileBody(board, data);
  // A spread would give each creature a hidden class of its own in V8, and slow every ruling that reads one.
  return Object.assign(body, { at: centreAt(board, data.at, body.size, ["at"]), data });
}
