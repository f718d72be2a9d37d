import { EPSILON } from "../../geometry/point.ts";
import { standUpCost } from "../../referee/speed.ts";
import { conditionsEndedBy, conditionsThatAre, usualPace } from "../../rules/lookup.ts";
import { lengthInUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import { type CreatureAction, creatureSchema, whenOpen } from "../action-definition.ts";
import type { Draft } from "../draft.ts";
import { movementLeft } from "../movement/paces.ts";
import { type ActionContext, isFreeOf, needs, ON_TURN } from "../preconditions.ts";
import { setConditions, tellWitnesses } from "../reports.ts";
import { spend, spentBy } from "../turns.ts";

const schema = creatureSchema("stand-up", {});

/** In the scene's unit. Where each move is an action, so is this, and it takes no movement. */
const costOf = ({ board }: Scene, creature: Creature): number =>
  board.rules.actions.move?.repeats ? 0 : lengthInUnits(board, standUpCost(board.rules, creature));

const isLying = ({ unhidden, creature }: ActionContext): boolean =>
  conditionsThatAre(unhidden.board.rules, "lying", creature.conditions).length > 0;

const hasMovement = (context: ActionContext): boolean =>
  movementLeft(context, usualPace(context.unhidden.board.rules)) >=
  costOf(context.unhidden, context.creature) - EPSILON;

function perform(draft: Draft, creature: Creature): void {
  spend(draft, creature.id, { movement: spentBy(draft.game, creature.id).movement + costOf(draft.scene, creature) });
  const ended = conditionsEndedBy(draft.scene.board.rules, "standing-up");
  tellWitnesses(draft, "posture", setConditions(draft, creature, [], ended), "standsUp");
}

export const standUpAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    "stand-up": {
      requires: [...ON_TURN, needs(isLying, "notProne"), isFreeOf("cannotMove"), needs(hasMovement, "tooSpentToStand")],
      bar: whenOpen("stand-up", 10),
    },
  },
  perform,
};
