import { EPSILON } from "../../geometry/point.ts";
import { standUpCost } from "../../referee/speed.ts";
import { conditionsEndedBy, conditionsThatAre, usualPace } from "../../rules/lookup.ts";
import { lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { type CreatureAction, creatureSchema, whenOpen } from "../action-definition.ts";
import { movementLeft } from "../movement/paces.ts";
import type { Play } from "../play.ts";
import { needs, ON_TURN, type Situation } from "../preconditions.ts";
import { setConditions, tellWitnesses } from "../reports.ts";
import { spend, spentBy } from "../turns.ts";

const schema = creatureSchema("stand-up", {});

/** In the scene's unit. */
const costOf = ({ board }: Scene, creature: Creature): number =>
  lengthInUnits(board, standUpCost(board.rules, creature));

const isLying = ({ stage, creature }: Situation): boolean =>
  conditionsThatAre(stage.board.rules, "lying", creature.conditions).length > 0;

const hasMovement = (situation: Situation): boolean =>
  movementLeft(situation, usualPace(situation.stage.board.rules)) >=
  costOf(situation.stage, situation.creature) - EPSILON;

function perform(play: Play, creature: Creature): void {
  spend(play, creature.id, { movement: spentBy(play.game, creature.id).movement + costOf(play.scene, creature) });
  const ended = conditionsEndedBy(play.scene.board.rules, "standing-up");
  tellWitnesses(play, "posture", setConditions(play, creature, [], ended), "standsUp");
}

export const standUpAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    "stand-up": {
      requires: [...ON_TURN, needs(isLying, "notProne"), needs(hasMovement, "tooSpentToStand")],
      bar: whenOpen("stand-up", 10),
    },
  },
  perform,
};
