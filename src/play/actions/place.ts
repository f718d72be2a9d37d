import type * as z from "zod/mini";
import { centreFor } from "../../referee/movement/mover.ts";
import type { Creature } from "../../scene/creatures.ts";
import { placeSchema } from "../../scene/schema.ts";
import { type CreatureAction, idSchema, tableSchema } from "../action-definition.ts";
import { checkDeployment } from "../deployment.ts";
import { GAME_MASTER } from "../game.ts";
import { knownScene } from "../known.ts";
import { putAt } from "../notice.ts";
import { type Play, tell, witnessesOf } from "../play.ts";
import { needs } from "../preconditions.ts";
import { entryFor, tellOwnSide } from "../reports.ts";
import { hasSaidReady } from "../seats.ts";
import { knownSceneOf } from "../view/known-scene.ts";
import { placeOf } from "../words.ts";

const schema = tableSchema("place", { who: idSchema, at: placeSchema });

function perform(play: Play, creature: Creature, action: z.infer<typeof schema>): void {
  const { game, actor, scene } = play;
  const { board } = scene;
  const at = centreFor(scene, creature, action.at, ["at"]);
  if (actor === GAME_MASTER) {
    const before = witnessesOf(play, creature);
    const placed = putAt(play, creature, at);
    const entry = entryFor(play, "overrule", placed, "placed", { place: placeOf(board, placed) });
    if (game.encounter) tell(play, entry, [witnessesOf(play, placed).filter((knower) => before.includes(knower))]);
    return;
  }
  checkDeployment(knownScene(game, actor, creature), knownSceneOf(game, actor).squares, creature, at);
  const placed = putAt(play, creature, at);
  tellOwnSide(play, "table", placed, "deployed", { place: placeOf(board, placed) });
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
