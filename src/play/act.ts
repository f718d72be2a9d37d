import { creatureNamed } from "../referee/stance.ts";
import { checked } from "../rules/faults.ts";
import { conditionsEndedBy } from "../rules/lookup.ts";
import type { Creature } from "../scene/creatures.ts";
import type { Scene } from "../scene/scene.ts";
import type { CreatureAction, TableAction } from "./action-definition.ts";
import { type Action, actionSchema, DEFINITIONS } from "./action-list.ts";
import { dropLapsedOpportunities, provoke } from "./combat/opportunities.ts";
import { stopHiding } from "./combat/strike.ts";
import { checkKeys, RollsNeeded } from "./dice.ts";
import { changeState, type Draft, tell, witnessesOf } from "./draft.ts";
import { checkNames, identified } from "./edit.ts";
import { keepOrder } from "./encounter.ts";
import type { GameEvent, RollRequest } from "./events.ts";
import { type Actor, GAME_MASTER, GAME_VERSION, type Game, rememberScene, sceneOf } from "./game.ts";
import { tellSightings, updateKnowledge } from "./knowledge.ts";
import { endHelplessConditions } from "./lapses.ts";
import { dropUnheld } from "./movement/falling.ts";
import { checkAllowed } from "./offers.ts";
import { forbid, type Refusal, refusalIn } from "./refusal.ts";
import { entryFor, setConditions, tellWitnesses } from "./reports.ts";
import { controls, creatureStateOf } from "./seats.ts";
import { settleDetection } from "./stealth/detection.ts";
import { endIfWon } from "./table.ts";
import { isFighting, pay } from "./turns.ts";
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

function draftOf(game: Game, actor: Actor, action?: Action): Draft {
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
  const draft = draftOf(
    {
      version: GAME_VERSION,
      scene: rememberScene(identified(given, ids)),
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
  updateKnowledge(draft);
  settleDetection(draft, { ...draft });
  return draft.game;
}

const definitionOf = (action: Action) => DEFINITIONS.get(action.do) as CreatureAction | TableAction;

function checkRights({ game, scene: { board }, actor, given, overrule, succeeds }: Draft, action: Action): void {
  if (actor === GAME_MASTER) return;
  if (actor.watching) forbid(board, "onlyWatching");
  const definition = definitionOf(action);
  if (("by" in definition && definition.by === GAME_MASTER) || overrule || succeeds !== undefined)
    forbid(board, "masterOnly");
  if (game.paused) forbid(board, "isPaused");
  if (!game.dice.typed && Object.keys(given).length > 0) forbid(board, "refereeRolls");
  const who = "who" in action ? action.who : undefined;
  if (who !== undefined && !(controls(actor, who) && sceneOf(game).creatureById.has(who))) forbid(board, "notYours");
}

function carryOutBy(draft: Draft, creature: Creature, definition: CreatureAction, action: Action): void {
  const { id } = creature;
  if (draft.overrule) tellWitnesses(draft, "overrule", creature, "overruled");
  definition.validate?.(draft, creature, action);
  const priced = checkAllowed(draft, creature, action);
  const { deeds, takeBack } = creatureStateOf(draft.game, id);
  changeState(draft, id, { deeds: deeds + 1, takeBack: definition.keepsTakeBack?.(action) ? takeBack : undefined });
  const { cost = {}, stealth } = priced.listed;
  const isLoud = Object.keys(cost).length > 0 && !stealth && !definition.strikes;
  if (isLoud && draft.scene.board.rules.stealth?.endedByActing) stopHiding(draft, creature);
  if (priced.listed.provokes && action.do !== "move") provoke(draft, creature);
  definition.perform(draft, creature, action, priced);
  pay(draft, id, priced.cost);
  if (definition.quiet) return;
  setConditions(draft, creature, [], conditionsEndedBy(draft.scene.board.rules, "acting"));
  if (!definition.keepsStealth && !isFighting(draft.game, id)) changeState(draft, id, { stealth: undefined });
}

function carryOut(draft: Draft, action: Action): void {
  const definition = definitionOf(action);
  const who = "who" in action ? action.who : undefined;
  if ("by" in definition) definition.perform(draft, action);
  else if (who === undefined) definition.performWithoutCreature?.(draft, action);
  else carryOutBy(draft, creatureNamed(draft.scene, who, ["who"]), definition, action);
}

/** Says that the game master's `result` settled the action's dice, if it rolled any, to those who saw one rolled. */
function tellDecided(draft: Draft, before: Pick<Draft, "game" | "scene">, action: Action): boolean {
  const creature = "who" in action ? before.scene.creatureById.get(action.who ?? "") : undefined;
  const first = draft.events.findIndex(({ who, rolls }) => rolls && who === creature?.id);
  if (!creature || draft.succeeds === undefined || first < 0) return false;
  const later = draft.events.splice(first);
  const isOpen = later.some(({ rolls, told }) => rolls && told.length > 0);
  tell(draft, entryFor(draft, "overrule", creature, "decided"), [isOpen ? witnessesOf(before, creature) : []]);
  draft.events.push(...later);
  return true;
}

/** Takes one action. It checks the action, the actor's right to it, and the rules; the game given never changes. */
export function act(stored: Game, input: Action, actor: Actor = GAME_MASTER): Outcome {
  try {
    const game = upgradeGame(stored);
    const action = checked(actionSchema, input);
    const draft = draftOf({ ...game, clock: game.clock + 1 }, actor, action);
    checkRights(draft, action);
    carryOut(draft, action);
    const before = { game, scene: sceneOf(game) };
    const decided = tellDecided(draft, before, action);
    dropUnheld(draft, before.scene);
    endHelplessConditions(draft);
    dropLapsedOpportunities(draft, before.scene);
    endIfWon(draft, before.scene);
    keepOrder(draft);
    settleDetection(draft, before);
    tellSightings(draft);
    checkKeys(draft);
    return { status: "done", game: draft.game, events: draft.events, ...(decided && { decided }) };
  } catch (error) {
    if (error instanceof RollsNeeded) return { status: "needs-rolls", rolls: error.rolls };
    return { status: "refused", ...refusalIn(error) };
  }
}
