import { creatureNamed } from "../referee/stance.ts";
import { checked } from "../rules/faults.ts";
import type { Creature } from "../scene/creatures.ts";
import { reviseScene, type Scene } from "../scene/scene.ts";
import { attack, charge, opportunity } from "./actions/attack.ts";
import { cast } from "./actions/cast.ts";
import { check } from "./actions/check.ts";
import { entryFor, setConditions, tellWitnesses } from "./actions/deed.ts";
import { door, light } from "./actions/doors-and-lights.ts";
import { move, takeBack } from "./actions/move.ts";
import { dropLapsedOpenings } from "./actions/openings.ts";
import { bury, dive, dropProne, hide, moveSilently, standStill, standUp, surface } from "./actions/posture.ts";
import { type Action, type ActionName, actionSchema } from "./actions/schema.ts";
import { grope, listen, search } from "./actions/seek.ts";
import { place, ready, startDeployment } from "./deployment.ts";
import { checkKeys, RollsNeeded } from "./dice.ts";
import { checkNames, withIds } from "./edit.ts";
import { endEncounter, endTurn, join, keepOrder, reorder, startEncounter } from "./encounter.ts";
import type { GameEvent, RollRequest } from "./events.ts";
import { type Actor, GAME_MASTER, GAME_VERSION, type Game, rememberScene, sceneOf } from "./game.ts";
import { notice, tellSightings } from "./notice.ts";
import { changeMind, type Play, tell, witnessesOf } from "./play.ts";
import { forbid, type Refusal, refusalIn } from "./refusal.ts";
import { controls, mindOf } from "./seats.ts";
import { announce, edit, endIfWon, remove, reveal } from "./table.ts";
import { isFighting } from "./turns.ts";
import { upgradeGame } from "./upgrade.ts";

export type Outcome =
  /** `decided`: the action's `result` settled a check or an attack. */
  | { readonly status: "done"; readonly game: Game; readonly events: readonly GameEvent[]; readonly decided?: true }
  /** Nothing changed. */
  | ({ readonly status: "refused" } & Refusal)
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
  check,
  place,
  remove,
};

const MASTERS = {
  edit,
  "start-deployment": startDeployment,
  "start-encounter": startEncounter,
  join,
  reorder,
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
  "end-turn": endTurn,
};

/** These make no noise, so a creature that stands still stays so. A move sees to itself. */
const QUIET: readonly ActionName[] = [
  "listen",
  "check",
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
  const { scene } = play;
  if (action.do in MASTERS) {
    (MASTERS[action.do as keyof typeof MASTERS] as (play: Play, action: Action) => void)(play, action);
    return;
  }
  if (action.do === "ready") {
    ready(play, action);
    return;
  }
  const who = "who" in action ? action.who : undefined;
  const creature = who === undefined ? undefined : creatureNamed(scene, who, ["who"]);
  if (creature) {
    if (play.overrule) tellWitnesses(play, "overrule", creature, "overruled");
    const { deeds, takeBack } = mindOf(play.game, creature.id);
    const keeps = action.do === "take-back" || (action.do === "check" && action.secret);
    changeMind(play, creature.id, { deeds: deeds + 1, takeBack: keeps ? takeBack : undefined });
  }
  (DEEDS[action.do as keyof typeof DEEDS] as (play: Play, who: Creature | undefined, action: Action) => void)(
    play,
    creature,
    action,
  );
  if (!creature || QUIET.includes(action.do)) return;
  setConditions(play, creature, [], ["still"]);
  if (action.do !== "move-silently" && !isFighting(play.game, creature.id))
    changeMind(play, creature.id, { stealth: undefined });
}

/** Says that the game master's `result` settled the action's dice, if it rolled any, to those who saw one rolled. */
function tellDecided(play: Play, before: Pick<Play, "game" | "scene">, action: Action): boolean {
  const creature = "who" in action ? before.scene.creatureById.get(action.who ?? "") : undefined;
  const first = play.events.findIndex(({ who, rolls }) => rolls && who === creature?.id);
  if (!creature || play.succeeds === undefined || first < 0) return false;
  const later = play.events.splice(first);
  const isOpen = later.some(({ rolls, told }) => rolls && told.length > 0);
  tell(play, entryFor(play, "overrule", creature, "decided"), [isOpen ? witnessesOf(before, creature) : []]);
  play.events.push(...later);
  return true;
}

/** Takes one action. It checks the action, the actor's right to it, and the rules; the game given never changes. */
export function act(stored: Game, input: Action, actor: Actor = GAME_MASTER): Outcome {
  try {
    const game = upgradeGame(stored);
    const action = checked(actionSchema, input);
    const play = draftOf({ ...game, clock: game.clock + 1 }, actor, action);
    checkRights(play, action);
    carryOut(play, action);
    const before = { game, scene: sceneOf(game) };
    const decided = tellDecided(play, before, action);
    dropLapsedOpenings(play, before.scene);
    endIfWon(play, before.scene);
    keepOrder(play);
    tellSightings(play);
    checkKeys(play);
    return { status: "done", game: play.game, events: play.events, ...(decided && { decided }) };
  } catch (error) {
    if (error instanceof RollsNeeded) return { status: "needs-rolls", rolls: error.rolls };
    return { status: "refused", ...refusalIn(error) };
  }
}
