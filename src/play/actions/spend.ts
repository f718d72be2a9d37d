// An action that only takes its cost and perhaps gives a condition: Dodge, Take Cover, or one that the table narrates.

import { hasHidingPlaceWithin } from "../../referee/combat/hiding-place.ts";
import { stand } from "../../referee/stance.ts";
import { conditionsThatAre } from "../../rules/lookup.ts";
import { type CreatureAction, creatureSchema } from "../action-definition.ts";
import { GAME_MASTER } from "../game.ts";
import { knownScene } from "../known-to-actor.ts";
import { heightOn } from "../positions.ts";
import { ABLE, affordable, canGain, FIGHTING, inEncounter, ON_TURN, type Precondition } from "../preconditions.ts";
import { refusalOf } from "../refusal.ts";
import { setConditions, tellWitnesses } from "../reports.ts";

const schema = creatureSchema("spend", {});

/** What is paid from the budget of an attack of opportunity is a reaction, which needs no turn. */
const isTimely: Precondition = (context, priced) => {
  const { opportunity } = context.unhidden.board.rules.actions;
  const budgets = Object.keys(priced.cost);
  const isReaction = budgets.length > 0 && budgets.every((budget) => opportunity?.cost?.[budget]);
  const needs = isReaction ? [inEncounter, ...ABLE] : priced.listed.raises ? ON_TURN : FIGHTING;
  return needs.map((need) => need(context, priced)).find(Boolean);
};

const isNew: Precondition = (context, priced) =>
  priced.listed.condition === undefined ? undefined : canGain(() => priced.listed.condition)(context, priced);

const canTakeCover: Precondition = ({ game, actor, unhidden, creature }, { listed }) => {
  const { board } = unhidden;
  if (!listed.raises || conditionsThatAre(board.rules, "lying", creature.conditions).length > 0) return undefined;
  const known = actor === GAME_MASTER ? unhidden : knownScene(game, actor, creature, []);
  const stance = stand(known, creature, creature.at, heightOn(known.board, creature));
  const isNear = hasHidingPlaceWithin(stance.terrain, stance, board.rules.sight.near);
  return isNear ? undefined : refusalOf(board, "noFeature", { who: creature.name });
};

export const spendAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    spend: {
      requires: [isTimely, affordable, isNew, canTakeCover],
      variantBar: ({ isOpen, phase }, { action, listed }) =>
        phase === "fighting" && listed.condition !== undefined && !listed.trait && isOpen(action) && 8,
    },
  },
  perform(draft, creature, _, priced) {
    const { condition } = priced.listed;
    const spender = setConditions(draft, creature, condition ? [condition] : []);
    tellWitnesses(draft, "posture", spender, "spends", { action: priced.label });
  },
};
