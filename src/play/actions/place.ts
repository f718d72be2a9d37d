import type * as z from "zod/mini";
import { heightInFlight } from "../../referee/movement/height/airspace.ts";
import type { Creature } from "../../scene/creatures.ts";
import { floorAbove, floorBelow } from "../../scene/floors.ts";
import { type Height, liftOf, type Position } from "../../scene/levels.ts";
import type { Scene } from "../../scene/scene.ts";
import { placeSchema } from "../../scene/schema.ts";
import { type CreatureAction, idSchema, tableSchema } from "../action-definition.ts";
import { checkDeployment } from "../deployment.ts";
import { type Draft, tell, witnessesOf } from "../draft.ts";
import { GAME_MASTER, type Seat } from "../game.ts";
import { knownScene } from "../known-to-actor.ts";
import { fallIfUnheld } from "../movement/falling.ts";
import { placeToldTo, tellingsTo } from "../movement/witnesses.ts";
import { positionNamed, positionOn, putIn } from "../places.ts";
import { heightOn } from "../positions.ts";
import { needs } from "../preconditions.ts";
import { entryFor, tellOwnSide } from "../reports.ts";
import { hasSaidReady, teamOf } from "../seats.ts";
import { knownSceneOf } from "../view/known-scene.ts";
import { type ExploredLevel, exploredOn } from "../view/view.ts";

const schema = tableSchema("place", { who: idSchema, at: placeSchema });

/** The game master's hand, which no wall or budget stops. */
export function putFreely(draft: Draft, creature: Creature, position: Position): void {
  const before = witnessesOf(draft, creature);
  const placed = putIn(draft, creature, position);
  const saying = (team?: string) =>
    entryFor(draft, "overrule", placed, "placed", { place: placeToldTo(draft, placed, team) });
  const seeing = witnessesOf(draft, placed).filter((team) => before.includes(team));
  if (draft.game.encounter) tell(draft, saying(), ...tellingsTo(seeing, saying));
  fallIfUnheld(draft, placed);
}

/** A flier that is deployed above a floor that its side does not know of stays under that. */
function underRoof(scene: Scene, creature: Creature, position: Position, base: Height): Position {
  const roof = floorAbove(scene, { ...heightOn(scene.board, base), at: position.at });
  const highest = Math.max(liftOf(base), (roof?.elevation ?? Infinity) - heightInFlight(creature));
  return liftOf(position) > highest
    ? { ...position, altitude: Math.max(0, highest - position.level.elevation) }
    : position;
}

function deploy(draft: Draft, seat: Seat, creature: Creature, position: Position): void {
  const { game, scene } = draft;
  const known = knownScene(game, seat, creature);
  const there = positionOn(known.board, position);
  const { squares } = exploredOn(knownSceneOf(game, seat), there.level.id) as ExploredLevel;
  checkDeployment(known, squares, creature, there);
  const placed = putIn(draft, creature, underRoof(scene, creature, position, floorBelow(known, there)));
  tellOwnSide(draft, "table", placed, "deployed", { place: placeToldTo(draft, placed, teamOf(placed)) });
  fallIfUnheld(draft, placed);
}

function perform(draft: Draft, creature: Creature, action: z.infer<typeof schema>): void {
  const position = positionNamed(draft, creature, action.at, ["at"]);
  if (draft.actor === GAME_MASTER) putFreely(draft, creature, position);
  else deploy(draft, draft.actor, creature, position);
}

export const placeAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    place: {
      requires: [
        needs(
          ({ game, actor, creature }) => actor === GAME_MASTER || game.deployment?.sides.includes(creature.side),
          "notDeploying",
        ),
        needs(
          ({ game, actor, creature }) =>
            actor === GAME_MASTER || !(game.deployment && hasSaidReady(game.deployment, creature)),
          "alreadyReady",
        ),
      ],
      aim: { picks: "place", prompt: "chooseWay" },
      masterLabel: "placeFreely",
      bar: ({ phase }) => phase === "deploying" && 0,
    },
  },
  ofTable: true,
  quiet: true,
  perform,
};
