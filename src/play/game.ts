// The state of play: plain JSON that never changes. Places and lengths in it are in the scene's unit.

import type { Point } from "../geometry/point.ts";
import { memoize } from "../memoize.ts";
import type { Concealment, Cover, Pace } from "../rules/terms.ts";
import { createScene, reviseScene, type Scene } from "../scene/scene.ts";
import type { CreatureData, Place, SceneData } from "../scene/schema.ts";
import type { Direction } from "../scene/space/tiling.ts";
import type { Memories } from "./memory/memory.ts";
import type { ByName } from "./records.ts";

export const GAME_VERSION = 3;

/** A player's creatures. With `watching`, it is sent what they know and cannot act, as a shared screen is. */
export interface Seat {
  readonly creatures: readonly string[];
  readonly watching?: boolean;
}

export const GAME_MASTER = "game-master";
export type Actor = Seat | typeof GAME_MASTER;

/** A level is left out in a scene that lists none, and an altitude when it is 0. */
export interface Elevated {
  readonly level?: string | undefined;
  readonly altitude?: number | undefined;
}

/** Squares are their centres. A hint or a direction has the height of the place that it was had `from`. */
export type Whereabouts = Elevated &
  (
    | { readonly kind: "pinpoint"; readonly at: Point; readonly size: number }
    | { readonly kind: "hint"; readonly squares: readonly Point[]; readonly from: Point; readonly direction: Direction }
    | { readonly kind: "direction"; readonly from: Point; readonly direction: Direction }
    | { readonly kind: "last-seen"; readonly creature: CreatureData }
  );

/** What one creature knows of another that it does not perceive. `time` is the game's `clock` when it learned that. */
export type Clue = { readonly time: number; readonly round?: number } & Whereabouts;

export interface Hiding {
  /** Its Hide result. */
  readonly result: number;
  /** The observers whose eyes miss it. */
  readonly from: readonly string[];
  /** Those of them who do not know its square either. */
  readonly undetectedBy?: readonly string[];
  /** The foes that its own side has seen it stand in plain view of. */
  readonly plainTo?: readonly string[];
  /** Only while a Sneak is under way, when it needs no cover. */
  readonly sneaking?: true | undefined;
}

/** All that play adds to a creature. */
export interface CreatureState {
  /** The creatures of other sides that it perceives, sorted. */
  readonly perceives: readonly string[];
  readonly clues: ByName<Clue>;
  /** Under a system's `stealth`, sorted: the others whose square its senses follow, and all that it knows to be about. */
  readonly locates?: readonly string[] | undefined;
  readonly noticed?: readonly string[] | undefined;
  /** How many actions it has taken: its place in its own streams of dice. */
  readonly deeds: number;
  /** Its Stealth result, which is the listeners' DC. */
  readonly stealth?: number | undefined;
  readonly hiding?: Hiding | undefined;
  readonly takeBack?: TakeBack | undefined;
}

/** How things stood before a creature's last move, while that move has revealed nothing. */
export interface TakeBack {
  readonly creature: CreatureData;
  readonly spent: TurnUsage;
  readonly time: number;
  /** The places after its start. */
  readonly path: readonly Place[];
  /** Those who have spent their attack of opportunity on it, and get its cost back. */
  readonly struckBy?: readonly { readonly who: string; readonly cost: Amounts }[];
}

/** By the name of a budget of the turn. */
export type Amounts = ByName<number>;

/** What a creature has used since its turn last began. */
export interface TurnUsage {
  /** Below 0 when it has been given more than its pace holds. */
  readonly movement: number;
  /** How many diagonal steps it has taken, where those cost 1 and 2 by turns. */
  readonly diagonals: number;
  readonly pace?: Pace;
  /** A fall or a hazard has ended its movement. */
  readonly halted?: boolean;
  /** It has had the bonus for a descent. */
  readonly descended?: boolean;
  readonly flown?: true;
  readonly used: Amounts;
  /** How many attacks it has made, and how many more the action that it last paid for still holds. */
  readonly attacks?: number;
  readonly prepaid?: { readonly action: string; readonly attacks: number } | undefined;
  /** It has ended its turn. */
  readonly done?: boolean;
}

/** One place in the order: a creature's, or a whole side's. */
export interface Turn {
  /** A creature's id or a side's name. */
  readonly of: string;
  readonly initiative?: number;
}

/** An attack of opportunity on offer. */
export interface Opportunity {
  readonly who: string;
  readonly target: string;
  /** The place that the target left, and the game's `clock` then. */
  readonly at: Point;
  /** Of its feet there, unless that is 0. A level's id may be one that the holder's side does not know. */
  readonly elevation?: number;
  /** The target's, as it gave the opening. Where a stored game lacks them, those that it has now count. */
  readonly conditions?: readonly string[];
  readonly time: number;
}

export interface Encounter {
  readonly turns: "initiative" | "side";
  readonly round: number;
  readonly order: readonly Turn[];
  /** A position in `order`. */
  readonly current: number;
  /** The creatures that take no part. They act as if no encounter ran, but cannot fight. */
  readonly bystanders?: readonly string[];
  readonly spent: ByName<TurnUsage>;
  readonly openings: readonly Opportunity[];
  /** Pieces that spells have laid. Each goes when the turn of `of` begins in round `until`. */
  readonly spells: readonly { readonly piece: string; readonly of: string; readonly until: number }[];
}

/** The game master's word on how one creature has another, until either moves. */
export interface PairRuling {
  readonly from: string;
  readonly to: string;
  readonly cover?: Cover | undefined;
  readonly concealment?: Concealment | undefined;
  /** `to` needs neither cover nor concealment to stay hidden from `from`. */
  readonly hidden?: true | undefined;
}

export interface Game {
  readonly version: typeof GAME_VERSION;
  /** Every piece and light has an id. Those that start with `_` are bookkeeping. */
  readonly scene: Scene["data"];
  readonly paused: boolean;
  /** There is no game master to end an encounter, so it ends when one side is left standing. */
  readonly unattended?: boolean;
  /** The group keeps its own dice and sheets: no budget is enforced, and no attack or hiding is rolled. */
  readonly rulingsOnly?: boolean;
  readonly pairRulings?: readonly PairRuling[] | undefined;
  /** With `typed`, an action asks for its rolls. Whoever has `seed` can foretell every roll. */
  readonly dice: { readonly seed: string; readonly typed: boolean };
  /** Counts the actions. No seat is told it. */
  readonly clock: number;
  /** How many encounters have begun. */
  readonly encounters: number;
  /** The number of the last bookkeeping id. */
  readonly lastId: number;
  /** While sides set out their models, unseen by each other. */
  readonly deployment?: Deployment | undefined;
  readonly encounter?: Encounter | undefined;
  /** Pieces that spells have laid since the last encounter. Their `rounds` count from the start of the next. */
  readonly spells?:
    | readonly { readonly piece: string; readonly caster: string; readonly rounds?: number }[]
    | undefined;
  readonly minds: ByName<CreatureState>;
  /** By side. A hidden creature has one of its own: see `teamOf`. */
  readonly memories: ByName<Memories>;
  /** The side of each creature that has left the table, so that its seat keeps its view. */
  readonly departed: ByName<string>;
}

export interface Deployment {
  readonly sides: readonly string[];
  /** The sides that are ready, and the creatures whose seats have said so. */
  readonly ready: readonly string[];
  readonly readyCreatures?: readonly string[];
  /** The creatures whose seats a side waits for. By default, all of its own. */
  readonly waitFor?: readonly string[] | undefined;
  /** For the encounter that follows. */
  readonly turns: Encounter["turns"];
  readonly bystanders?: readonly string[];
}

const compiled = memoize((_: SceneData): { scene?: Scene } => ({}));

export function rememberScene(scene: Scene): Scene["data"] {
  compiled(scene.data).scene = scene;
  return scene.data;
}

/** The compiled scene of a game or a view. Given the one before, it shares all that was built for what is unchanged. */
export function sceneOf({ scene: data }: Pick<Game, "scene">, before?: Pick<Game, "scene">): Scene {
  const slot = compiled(data);
  if (!slot.scene) {
    const old = before && compiled(before.scene).scene;
    const changed = (field: string): boolean => Reflect.get(data, field) !== Reflect.get(old?.data ?? {}, field);
    const fields = Object.keys({ ...old?.data, ...data }).filter(changed);
    const changes = Object.fromEntries(fields.map((field) => [field, Reflect.get(data, field)]));
    slot.scene = adopt(old ? reviseScene(old, changes) : createScene(data), data);
  }
  return slot.scene;
}

/** Checking copies the data. This points the scene back at the originals, so that the next revision can match them. */
function adopt(scene: Scene, data: Scene["data"]): Scene {
  const point = (entries: readonly { readonly data: unknown }[], originals: readonly unknown[]): void => {
    entries.forEach((entry, i) => {
      if (entry.data !== originals[i]) Object.assign(entry, { data: originals[i] });
    });
  };
  point(scene.terrain.pieces, data.terrain);
  point(scene.lights, data.lights);
  point(scene.creatures, data.creatures);
  return { ...scene, data };
}
