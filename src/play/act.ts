import { checked, InputError } from "../rules/faults.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import { type Action, actionSchema } from "./actions.ts";
import { checkNames, editScene, withIds } from "./edit.ts";
import type { GameEvent, RollRequest } from "./events.ts";
import { type Actor, GAME_MASTER, GAME_VERSION, type Game, rememberScene, sceneOf } from "./game.ts";

export type Outcome =
  | { readonly status: "done"; readonly game: Game; readonly events: readonly GameEvent[] }
  /** Nothing changed. `reason` names nothing that the actor does not know. */
  | { readonly status: "refused"; readonly reason: string }
  /** Nothing changed. Send the action again with these in its `rolls`. */
  | { readonly status: "needs-rolls"; readonly rolls: readonly RollRequest[] };

export interface GameOptions {
  /** The same seed and actions give the same game. Where players must not foretell the dice, make it long and random. */
  readonly seed: number | string;
}

export function startGame(given: Scene, { seed }: GameOptions): Game {
  checkNames(given);
  const ids = { lastId: 0 };
  const scene = reviseScene(given, {
    terrain: withIds(given.data.terrain, ids),
    lights: withIds(given.data.lights, ids),
  });
  return {
    version: GAME_VERSION,
    scene: rememberScene(scene),
    paused: false,
    dice: { seed: String(seed), typed: false },
    clock: 0,
    lastId: ids.lastId,
    minds: {},
    memories: {},
    departed: {},
  };
}

/** Takes one action. It checks the action, the actor's right to it, and the rules; `game` itself never changes. */
export function act(game: Game, input: Action, actor: Actor = GAME_MASTER): Outcome {
  try {
    const action = checked(actionSchema, input);
    if (actor !== GAME_MASTER || action.do !== "edit") return { status: "refused", reason: "That cannot be done." };
    const ids = { lastId: game.lastId };
    const scene = rememberScene(editScene(sceneOf(game), action, ids));
    return { status: "done", game: { ...game, ...ids, scene, clock: game.clock + 1 }, events: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { status: "refused", reason: error.message };
  }
}
