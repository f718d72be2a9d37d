// The one way out for what a seat is sent. Nothing is copied and then pruned: each field is put in by name.

import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { awaitedIn } from "../deployment.ts";
import { type Actor, type Deployment, type Encounter, GAME_MASTER, type Game, sceneOf } from "../game.ts";
import {
  controls,
  creatureStateOf,
  hasSaidReady,
  isDown,
  knownCreatures,
  sidesAmong,
  sidesOf,
  teamsOf,
} from "../seats.ts";
import { share } from "../sharing.ts";
import { detectionOf } from "../stealth/detection.ts";
import { isFighting, nameOfTurn, spentBy, turnOf } from "../turns.ts";
import { upgradeGame } from "../upgrade.ts";
import { aimsOn, controlOf } from "./controls.ts";
import { levelsKnownTo } from "./known-levels.ts";
import { knownSceneOf } from "./known-scene.ts";
import { marksOf, marksShown } from "./marks.ts";
import { sightingsOf } from "./sightings.ts";
import type { DeploymentView, EncounterView, PairDetection, View } from "./view.ts";

function detectionsOf(game: Game, scene: Scene, own: readonly Creature[], known: readonly Creature[]): PairDetection[] {
  return own.flatMap((from) =>
    known.flatMap((to) => {
      const state = detectionOf(game, scene, from, to);
      return state === "unnoticed" ? [] : { from: from.id, to: to.id, state };
    }),
  );
}

function deploymentOf(scene: Scene, deployment: Deployment, actor: Actor, own: readonly Creature[]): DeploymentView {
  const awaited = awaitedIn(scene, deployment);
  const deploying = own.filter(
    (each) =>
      awaited.includes(each) ||
      (actor !== GAME_MASTER && controls(actor, each.id) && deployment.sides.includes(each.side)),
  );
  const sides = deployment.sides.filter((side) => [...awaited, ...deploying].some((each) => each.side === side));
  return {
    sides,
    ready: deployment.ready.filter((side) => sides.includes(side)),
    waitingFor: deploying.filter((each) => !hasSaidReady(deployment, each)).map(({ id }) => id),
  };
}

function encounterOf(
  game: Game,
  encounter: Encounter,
  actor: Actor,
  own: readonly Creature[],
  known: readonly Creature[],
): EncounterView {
  const { turns, round, order, current, openings } = encounter;
  const scene = sceneOf(game);
  // By side, a turn counts as known while someone who can take it is.
  const sides = new Map(
    known
      .filter((each) => isFighting(game, each.id) && (turns !== "side" || !isDown(each)))
      .map((each) => [turnOf(turns, each), each.side]),
  );
  const ours = new Set(own.map((creature) => turnOf(turns, creature)));
  const shown = order.flatMap(({ of, initiative }, place) => {
    const side = sides.get(of);
    if (side === undefined) return [];
    const told = ours.has(of) && initiative !== undefined && { initiative };
    return [{ of, name: nameOfTurn(scene, turns, of), side, ...told, current: place === current }];
  });
  // A new round shows with its first known turn, so that unknown turns pass without a sign.
  const begun = actor === GAME_MASTER || order.slice(0, current + 1).some(({ of }) => sides.has(of));
  return {
    turns,
    round: begun ? round : Math.max(1, round - 1),
    order: shown,
    waiting: !shown.some((turn) => turn.current),
    finished: own
      .filter((each) => turnOf(turns, each) === order[current]?.of && spentBy(game, each.id).done)
      .map(({ id }) => id),
    bystanders: own.filter(({ id }) => !isFighting(game, id)).map(({ id }) => id),
    openings: openings.filter(({ who }) => controls(actor, who)).map(({ who, target, at }) => ({ who, target, at })),
  };
}

/** All that an actor may know. Given the view before, whatever is unchanged keeps its identity, the view itself too. */
export function viewOf(stored: Game, actor: Actor, before?: View): View {
  const game = upgradeGame(stored);
  const scene = sceneOf(game);
  const { encounter, deployment, rulingsOnly = false, pairRulings = [] } = game;
  const master = actor === GAME_MASTER;
  const teams = master ? [] : teamsOf(game, actor);
  const { own, others } = master ? { own: scene.creatures, others: [] } : knownCreatures(game, scene, teams);
  const known = [...own, ...others];
  const seated = master ? [] : own.filter(({ id }) => actor.creatures.includes(id));
  const marks = master ? [] : marksShown(marksOf(game, teams), levelsKnownTo(game, teams));
  const run = own.filter(({ id }) => controls(actor, id));
  const around = { marks: [...new Set(marks.map(({ kind }) => kind))], runsSeveral: run.length > 1 };
  const view: View = {
    ...(master ? { scene: game.scene } : knownSceneOf(game, actor)),
    sides: master ? sidesAmong(own) : sidesOf(game, actor),
    paused: game.paused,
    typedDice: game.dice.typed,
    rulingsOnly,
    pairRulings: master
      ? pairRulings
      : pairRulings.filter(
          ({ from, to }) => seated.some(({ id }) => id === from) && creatureStateOf(game, from).perceives.includes(to),
        ),
    ...(deployment && { deployment: deploymentOf(scene, deployment, actor, own) }),
    ...(encounter && { encounter: encounterOf(game, encounter, actor, own, known) }),
    marks,
    ...(scene.board.rules.stealth && { detections: detectionsOf(game, scene, own, known) }),
    down: known.filter(isDown).map(({ id }) => id),
    controls: run.map((creature) => controlOf(game, actor, creature, around)),
    aims: aimsOn(scene.board, rulingsOnly),
    sightings: master ? [] : seated.flatMap((creature) => sightingsOf(game, actor, creature)),
  };
  // The game master's scene stays the game's own, which is already compiled.
  return share(master && before && before.scene !== game.scene ? { ...before, scene: game.scene } : before, view);
}
