import type * as z from "zod/mini";
import { centreFor } from "../../referee/movement/mover.ts";
import type { Creature } from "../../scene/creatures.ts";
import { flatPlaceSchema } from "../../scene/schema.ts";
import { type CreatureAction, idSchema, tableSchema } from "../action-definition.ts";
import { checkDeployment } from "../deployment.ts";
import { type Draft, tell, witnessesOf } from "../draft.ts";
import { GAME_MASTER } from "../game.ts";
import { putAt } from "../knowledge.ts";
import { knownScene } from "../known-to-actor.ts";
import { placeOf } from "../phrases.ts";
import { needs } from "../preconditions.ts";
import { entryFor, tellOwnSide } from "../reports.ts";
import { hasSaidReady } from "../seats.ts";
import { knownSceneOf } from "../view/known-scene.ts";

const schema = tableSchema("place", { who: idSchema, at: flatPlaceSchema });

/** The game master's hand, which no wall or budget stops. */
export function putFreely(draft: Draft, creature: Creature, at: Creature["at"]): void {
  const before = witnessesOf(draft, creature);
  const placed = putAt(draft, creature, at);
  const entry = entryFor(draft, "overrule", placed, "placed", { place: placeOf(draft.scene.board, placed) });
  if (draft.game.encounter) tell(draft, entry, [witnessesOf(draft, placed).filter((team) => before.includes(team))]);
}

function perform(draft: Draft, creature: Creature, action: z.infer<typeof schema>): void {
  const { game, actor, scene } = draft;
  const { board } = scene;
  const at = centreFor(scene, creature, action.at, ["at"]);
  if (actor === GAME_MASTER) {
    putFreely(draft, creature, at);
    return;
  }
  checkDeployment(knownScene(game, actor, creature), knownSceneOf(game, actor).squares, creature, at);
  const placed = putAt(draft, creature, at);
  tellOwnSide(draft, "table", placed, "deployed", { place: placeOf(board, placed) });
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
