import { creatureNamed } from "../referee/stance.ts";
import { checked, InputError } from "../rules/faults.ts";
import type { Creature } from "../scene/creatures.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import { type Action, type ActionName, actionSchema } from "./actions.ts";
import { attack, charge, opportunity } from "./deeds/attack.ts";
import { cast } from "./deeds/cast.ts";
import { insist, setConditions, tellWitnesses } from "./deeds/deed.ts";
import { door, light } from "./deeds/fittings.ts";
import { move, takeBack } from "./deeds/move.ts";
import { bury, dive, dropProne, hide, moveSilently, standStill, standUp, surface } from "./deeds/posture.ts";
import { grope, listen, search } from "./deeds/seek.ts";
import { checkKeys, RollsNeeded } from "./dice.ts";
import { checkNames, withIds } from "./edit.ts";
import type { GameEvent, RollRequest } from "./events.ts";
import { type Actor, GAME_MASTER, GAME_VERSION, type Game, rememberScene, sceneOf } from "./game.ts";
import { notice, tellSightings } from "./notice.ts";
import { changeMind, type Play } from "./play.ts";
import { controls, mindOf } from "./seats.ts";
import { announce, edit, endIfWon, place, ready, remove, reveal, startDeployment } from "./table.ts";
import { endEncounter, endTurn, isOnTurn, keepOrder, startEncounter } from "./turns.ts";
import { forbid } from "./words.ts";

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

function draftOf(game: Game, actor: Actor, action?: Action): Play {
  const { rolls = {}, overrule = false, result } = (action ?? {}) as Partial<Action<"move">>;
  return {
    game,
    scene: sceneOf(game),
    actor,
    events: [],
    given: rolls,
    asked: new Set(),
    overrule,
    succeeds: result && result === "success",
    informed: new Set(),
    sighted: new Map(),
  };
}

export function startGame(given: Scene, { seed }: GameOptions): Game {
  checkNames(given);
  const ids = { lastId: 0 };
  const [terrain, lights] = [withIds(given.data.terrain, ids), withIds(given.data.lights, ids)];
  const play = draftOf(
    {
      version: GAME_VERSION,
      scene: rememberScene(reviseScene(given, { terrain, lights })),
      paused: false,
      dice: { seed: String(seed), typed: false },
      clock: 0,
      encounters: 0,
      lastId: ids.lastId,
      minds: {},
      memories: {},
      departed: {},
    },
    GAME_MASTER,
  );
  notice(play);
  return play.game;
}

function passTurn(play: Play, creature: Creature | undefined): void {
  const { game, scene, actor } = play;
  if (creature) insist(play, creature, "end-turn");
  else if (!game.encounter) forbid(scene.board, "noEncounter");
  const ending = creature
    ? [creature]
    : scene.creatures.filter((each) => controls(actor, each.id) && isOnTurn(game, each));
  if (ending.length === 0) forbid(scene.board, "notYourTurn");
  endTurn(play, ending);
}

type Handlers<Names extends ActionName, Who> = {
  readonly [Name in Names]: (play: Play, who: Who, action: Action<Name>) => void;
};

const BY_CREATURE = {
  move,
  "take-back": takeBack,
  charge,
  attack,
  opportunity,
  cast,
  dive,
  surface,
  "drop-prone": dropProne,
  "stand-up": standUp,
  bury,
  hide,
  "move-silently": moveSilently,
  "stand-still": standStill,
  search,
  listen,
  grope,
  place,
  remove,
};

const MASTERS = {
  edit,
  "start-deployment": startDeployment,
  "start-encounter": (play: Play, { turns, order }: Action<"start-encounter">) =>
    startEncounter(play, turns ?? play.game.deployment?.turns ?? "initiative", order),
  "end-encounter": endEncounter,
  reveal,
  pause(play: Play, { paused }: Action<"pause">) {
    if (paused !== play.game.paused) announce(play, paused ? "paused" : "resumed");
    play.game = { ...play.game, paused };
  },
  unattended(play: Play, { unattended }: Action<"unattended">) {
    play.game = { ...play.game, unattended };
  },
  dice(play: Play, { typed }: Action<"dice">) {
    if (typed === play.game.dice.typed) return;
    announce(play, typed ? "typedDice" : "seededDice");
    play.game = { ...play.game, dice: { ...play.game.dice, typed } };
  },
} satisfies { [Name in ActionName]?: (play: Play, action: Action<Name>) => void };

const DEEDS: Handlers<keyof typeof BY_CREATURE, Creature> &
  Handlers<Exclude<ActionName, keyof typeof BY_CREATURE | keyof typeof MASTERS | "ready">, Creature | undefined> = {
  ...BY_CREATURE,
  door,
  light,
  "end-turn": passTurn,
};

/** These make no noise, so a creature that stands still stays so. A move sees to itself. */
const QUIET: readonly ActionName[] = [
  "listen",
  "hide",
  "stand-still",
  "end-turn",
  "move",
  "take-back",
  "place",
  "remove",
];

function checkRights({ game, scene: { board }, actor, given, overrule, succeeds }: Play, action: Action): void {
  if (actor === GAME_MASTER) return;
  if (actor.watching) forbid(board, "onlyWatching");
  if (action.do in MASTERS || overrule || succeeds !== undefined) forbid(board, "masterOnly");
  if (game.paused) forbid(board, "isPaused");
  if (!game.dice.typed && Object.keys(given).length > 0) forbid(board, "refereeRolls");
  const who = "who" in action ? action.who : undefined;
  if (who !== undefined && !(controls(actor, who) && sceneOf(game).creatureById.has(who))) forbid(board, "notYours");
}

function carryOut(play: Play, action: Action): void {
  const { actor, scene } = play;
  if (action.do in MASTERS) {
    (MASTERS[action.do as keyof typeof MASTERS] as (play: Play, action: Action) => void)(play, action);
    return;
  }
  if (action.do === "ready") {
    ready(play, actor === GAME_MASTER ? forbid(scene.board, "seatOnly") : actor, action);
    return;
  }
  const who = "who" in action ? action.who : undefined;
  const creature = who === undefined ? undefined : creatureNamed(scene, who, ["who"]);
  if (creature) {
    if (play.overrule) tellWitnesses(play, "overrule", creature, "overruled");
    if (play.succeeds !== undefined) tellWitnesses(play, "overrule", creature, "decided");
    const { deeds, takeBack } = mindOf(play.game, creature.id);
    changeMind(play, creature.id, { deeds: deeds + 1, takeBack: action.do === "take-back" ? takeBack : undefined });
  }
  (DEEDS[action.do as keyof typeof DEEDS] as (play: Play, who: Creature | undefined, action: Action) => void)(
    play,
    creature,
    action,
  );
  if (creature && !QUIET.includes(action.do)) setConditions(play, creature, [], ["still"]);
}

/** Takes one action. It checks the action, the actor's right to it, and the rules; `game` itself never changes. */
export function act(game: Game, input: Action, actor: Actor = GAME_MASTER): Outcome {
  try {
    const action = checked(actionSchema, input);
    const play = draftOf({ ...game, clock: game.clock + 1 }, actor, action);
    checkRights(play, action);
    carryOut(play, action);
    endIfWon(play, sceneOf(game));
    keepOrder(play);
    tellSightings(play);
    checkKeys(play);
    return { status: "done", game: play.game, events: play.events };
  } catch (error) {
    if (error instanceof RollsNeeded) return { status: "needs-rolls", rolls: error.rolls };
    if (!(error instanceof InputError)) throw error;
    return { status: "refused", reason: error.message };
  }
}
