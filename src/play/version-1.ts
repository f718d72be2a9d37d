// The migration of a game's state from version 1 to version 3.
import { type CreatureState, type Encounter, type Game, sceneOf, type TakeBack, type TurnUsage } from "./game.ts";
import { touchGround } from "./memory/explore.ts";
import { explore } from "./memory/look-round.ts";
import { type MemoryOfVersion1, readVersion1 } from "./memory/version-1.ts";
import { type ByName, mapEntries } from "./records.ts";
import { isDown } from "./seats.ts";

/** `used` lists the actions that it has taken once, and the bonus for a `descent`. */
type TurnUsageOfVersion1 = Omit<TurnUsage, "used" | "descended"> & {
  readonly standard?: boolean;
  readonly used: readonly string[];
};

type TakeBackOfVersion1 = Omit<TakeBack, "spent" | "path" | "struckBy"> & {
  readonly spent: TurnUsageOfVersion1;
  readonly struckBy?: readonly string[];
};

export interface GameOfVersion1 extends Omit<Game, "version" | "memories" | "encounter" | "minds"> {
  readonly version: 1;
  readonly memories: ByName<MemoryOfVersion1>;
  readonly encounter?: (Omit<Encounter, "spent"> & { readonly spent: ByName<TurnUsageOfVersion1> }) | undefined;
  readonly minds: ByName<Omit<CreatureState, "takeBack"> & { readonly takeBack?: TakeBackOfVersion1 | undefined }>;
}

function convertSpent({ standard, used, ...rest }: TurnUsageOfVersion1): TurnUsage {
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
    version: 3,
    ...(encounter && { encounter: { ...encounter, spent: mapEntries(encounter.spent, convertSpent) } }),
    minds: mapEntries(game.minds, ({ takeBack, ...state }) => ({
      ...state,
      ...(takeBack && { takeBack: convertTakeBack(takeBack) }),
    })),
    memories: mapEntries(game.memories, (old, team) => ({
      [scene.board.firstLevel.id]: readVersion1(scene, team, old),
    })),
  };
}

export function fromVersion1(game: GameOfVersion1): Game {
  const draft = { game: convert(game), scene: sceneOf(game), informed: new Set<string>() };
  // What is in view now is known to its true outline.
  for (const creature of game.deployment ? [] : draft.scene.creatures.filter((each) => !isDown(each))) {
    touchGround(draft, creature, creature.at);
    explore(draft, creature);
  }
  return draft.game;
}
