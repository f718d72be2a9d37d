import { moverOf, occupantAt } from "../../referee/movement/mover.ts";
import type { Stop } from "../../referee/movement/step.ts";
import { walk } from "../../referee/movement/walk.ts";
import { type Board, centreAt, flatPlaceOf, hasHeight, positionOf } from "../../scene/board.ts";
import { type Creature, compileCreature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { type CreatureAction, creatureSchema, whenOpen } from "../action-definition.ts";
import { changeEncounter, changeState, type Draft, tell, witnessesOf } from "../draft.ts";
import { type Actor, GAME_MASTER, type Game, sceneOf, type TakeBack } from "../game.ts";
import { changeCreature } from "../knowledge.ts";
import { knownScene } from "../known-to-actor.ts";
import { pathOn } from "../places.ts";
import { heightOn } from "../positions.ts";
import { ON_TURN } from "../preconditions.ts";
import { withEntry } from "../records.ts";
import { forbid, type Refusal, refusalOf } from "../refusal.ts";
import { entryFor, giveClues, pinpointOf, tellOwnSide } from "../reports.ts";
import { creatureStateOf, withoutHidden } from "../seats.ts";
import { pay } from "../turns.ts";

const schema = creatureSchema("take-back", {});

/** The move is walked forwards again, since a one-way line would bar the way back. */
function stopOnWayBack(
  board: Board,
  scene: Scene,
  { id, size }: Creature,
  { creature, path }: TakeBack,
): Stop | undefined {
  const { level, altitude } = heightOn(scene.board, compileCreature(board, creature));
  const mover = moverOf(scene, {
    who: id,
    from: { at: creature.at, level: level.id, altitude: altitude * board.scale },
  });
  const occupant = occupantAt(mover, mover.start);
  if (occupant) return { why: "occupied", creature: occupant };
  const places = path.map((place) =>
    hasHeight(place) ? positionOf(board, place, size, []) : centreAt(board, place, size, []),
  );
  return walk(mover, pathOn(scene.board, places)).stop;
}

function whyNotTakeBack(game: Game, actor: Actor, creature: Creature): Refusal | undefined {
  const { board } = sceneOf(game);
  const { takeBack } = creatureStateOf(game, creature.id);
  if (!takeBack) return refusalOf(board, "nothingToTakeBack");
  const way = [takeBack.creature.at, ...takeBack.path].map((place) =>
    centreAt(board, flatPlaceOf(place), creature.size, []),
  );
  const stop = stopOnWayBack(board, knownScene(game, actor, creature, way), creature, takeBack);
  return stop && refusalOf(board, stop.why === "occupied" ? "noRoom" : "wayBackBarred", { who: creature.name });
}

function perform(draft: Draft, creature: Creature): void {
  const { board } = draft.scene;
  const before = creatureStateOf(draft.game, creature.id).takeBack;
  changeState(draft, creature.id, { takeBack: undefined });
  if (!before) forbid(board, "nothingToTakeBack");
  // What its side knows of has been refused already.
  const stop = draft.overrule
    ? undefined
    : stopOnWayBack(board, withoutHidden(draft.scene, creature), creature, before);
  if (stop) {
    tellOwnSide(draft, "move", creature, "wayBackBarred");
    if ("creature" in stop)
      giveClues(draft, creature, [{ other: stop.creature, clue: pinpointOf(draft, stop.creature) }]);
    return;
  }
  const { at, level, altitude, conditions, depth } = before.creature;
  const witnesses = witnessesOf(draft, creature);
  const restored = changeCreature(draft, creature, { at, level, altitude, conditions, depth });
  const { encounter } = draft.game;
  if (encounter) {
    const openings = encounter.openings.filter(({ target, time }) => target !== creature.id || time !== before.time);
    changeEncounter(draft, { spent: withEntry(encounter.spent, creature.id, before.spent), openings });
  }
  for (const { who, cost } of before.struckBy ?? []) pay(draft, who, cost, -1);
  tell(draft, entryFor(draft, "move", restored, "takenBack"), [witnesses]);
}

export const takeBackAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    "take-back": {
      requires: [...ON_TURN, ({ game, actor, creature }) => whyNotTakeBack(game, actor, creature)],
      // The game master has undo.
      bar: (context) => context.actor !== GAME_MASTER && whenOpen("take-back", 13)(context),
    },
  },
  quiet: true,
  keepsTakeBack: () => true,
  perform,
};
