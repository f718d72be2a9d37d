// The migration of a game's state from version 1 to version 2.
import { type Encounter, type Game, type Mind, type Spent, sceneOf, type TakeBack } from "./game.ts";
import { explore, touchGround } from "./memory/explore.ts";
import { type MemoryOfVersion1, readVersion1 } from "./memory/version-1.ts";
import type { Table } from "./records.ts";
import { isDown } from "./seats.ts";

/** `used` lists the actions that it has taken once, and the bonus for a `descent`. */
type SpentOfVersion1 = Omit<Spent, "used" | "descended"> & {
  readonly standard?: boolean;
  readonly used: readonly string[];
};

type TakeBackOfVersion1 = Omit<TakeBack, "spent" | "path" | "struckBy"> & {
  readonly spent: SpentOfVersion1;
  readonly struckBy?: readonly string[];
};

export interface GameOfVersion1 extends Omit<Game, "version" | "memories" | "encounter" | "minds"> {
  readonly version: 1;
  readonly memories: Table<MemoryOfVersion1>;
  readonly encounter?: (Omit<Encounter, "spent"> & { readonly spent: Table<SpentOfVersion1> }) | undefined;
  readonly minds: Table<Omit<Mind, "takeBack"> & { readonly takeBack?: TakeBackOfVersion1 | undefined }>;
}

const mapped = <From, To>(table: Table<From>, change: (entry: From, key: string) => To): Table<To> =>
  Object.fromEntries(Object.entries(table).map(([key, entry]) => [key, change(entry, key)]));

function convertSpent({ standard, used, ...rest }: SpentOfVersion1): Spent {
  const budgets = [...(standard ? ["standard"] : []), ...used.filter((name) => name !== "descent")];
  return {
    ...rest,
    ...(used.includes("descent") && { descended: true }),
    used: Object.fromEntries(budgets.map((budget) => [budget, 1])),
  };
}

function convertTakeBack({ spent, struckBy, ...rest }: TakeBackOfVersion1): TakeBack {
  const refunds = struckBy?.map((who) => ({ who, cost: { opportunity: 1 } }));
  // Its way was not stored, so only the place that it left must be free.
  return { path: [], ...rest, spent: convertSpent(spent), ...(refunds && { struckBy: refunds }) };
}

/** The same game, in which each side knows just what it did, and each creature has as much left of its turn. */
function convert(game: GameOfVersion1): Game {
  const scene = sceneOf(game);
  const { encounter, ...rest } = game;
  return {
    ...rest,
    version: 2,
    ...(encounter && { encounter: { ...encounter, spent: mapped(encounter.spent, convertSpent) } }),
    minds: mapped(game.minds, ({ takeBack, ...mind }) => ({
      ...mind,
      ...(takeBack && { takeBack: convertTakeBack(takeBack) }),
    })),
    memories: mapped(game.memories, (old, knower) => readVersion1(scene, knower, old)),
  };
}

export function fromVersion1(game: GameOfVersion1): Game {
  const play = { game: convert(game), scene: sceneOf(game), informed: new Set<string>() };
  // What is in view now is known to its true outline.
  for (const creature of game.deployment ? [] : play.scene.creatures.filter((each) => !isDown(each))) {
    touchGround(play, creature, creature.at);
    explore(play, creature);
  }
  return play.game;
}
