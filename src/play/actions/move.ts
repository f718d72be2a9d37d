import * as z from "zod/mini";
import { EPSILON } from "../../geometry/point.ts";
import { isPoint } from "../../referee/movement/mover.ts";
import { positionAfter } from "../../referee/movement/step.ts";
import { paceNamed } from "../../rules/lookup.ts";
import type { Pace } from "../../rules/terms.ts";
import { type Board, inUnits, placeOf } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Position } from "../../scene/levels.ts";
import { type CreatureAction, creatureSchema, isInPlay, pathFields, whenOpen } from "../action-definition.ts";
import { askFor } from "../dice.ts";
import { changeState, type Draft } from "../draft.ts";
import type { TurnUsage } from "../game.ts";
import { lookWithoutTurns } from "../hiding.ts";
import { carryOutMove } from "../movement/carry-out.ts";
import { actionsOfPaces, movementLeft, offerForPace, paceOfAction, whyTooBlind } from "../movement/paces.ts";
import { planMove, planningOf } from "../movement/plan.ts";
import { pathOn, positionNamed } from "../places.ts";
import { affordable, isFreeOf, ON_TURN, type Precondition, type PricedAction } from "../preconditions.ts";
import { planUnless, refusalOf } from "../refusal.ts";
import { teamOf } from "../seats.ts";
import { thinksItHides } from "../stealth/detection.ts";
import { sneak } from "../stealth/hide.ts";
import { hasBudgets, spentBy } from "../turns.ts";
import { putFreely } from "./place.ts";

const schema = creatureSchema("move", { ...pathFields, pace: z.optional(z.string()), climb: z.optional(z.boolean()) });

const paceOf = ({ rules }: Board, { pace, as }: z.infer<typeof schema>, spent: TurnUsage): Pace =>
  pace === undefined ? paceOfAction(rules, as, spent) : paceNamed(rules, pace, ["pace"]);

const canSee: Precondition = (situation, { action }) => whyTooBlind(situation, action as Pace);

const hasMovement: Precondition = (situation, { action }) => {
  const {
    game,
    unhidden: { board },
    creature,
    spent,
  } = situation;
  const pace = paceOfAction(board.rules, action, spent);
  if (!hasBudgets(game, creature.id) || movementLeft(situation, pace) > EPSILON) return undefined;
  const cannotSwim = board.rules.movement.modes?.paces[pace]?.only === "water" && creature.swimSpeed === 0;
  return refusalOf(board, cannotSwim ? "noSwimSpeed" : "noMovement", { who: creature.name });
};

function perform(draft: Draft, creature: Creature, action: z.infer<typeof schema>, { listed }: PricedAction): void {
  const spent = spentBy(draft.game, creature.id);
  const pace = paceOf(draft.scene.board, action, spent);
  const planning = planningOf(draft, creature, action.path);
  const plan = planUnless(draft.overrule ? ["cannotMove"] : [], () => planMove(planning, action, pace));
  if (!plan) {
    const goal = (action.path ?? [action.to ?? ""]).reduce<Position>(
      (before, place) => positionNamed(draft, creature, place, [action.path ? "path" : "to"], before),
      creature,
    );
    putFreely(draft, creature, goal);
    return;
  }
  if (!draft.game.rulingsOnly) askFor(draft, plan.requests);
  if (listed.stealth === "sneaks" && draft.scene.board.rules.stealth) {
    sneak(draft, creature, () => carryOutMove(draft, creature, plan).walked.steps.map(positionAfter));
    return;
  }
  const { interruption, rolled } = carryOutMove(draft, creature, plan);
  lookWithoutTurns(draft, creature);
  // All of this is in the mover's own view and log, so the answer tells it nothing more.
  if (interruption || rolled || draft.informed.has(teamOf(creature))) return;
  const { board } = draft.scene;
  const path = pathOn(board, plan.path).map((place) =>
    isPoint(place) ? inUnits(board, place) : placeOf(board, place),
  );
  changeState(draft, creature.id, { takeBack: { creature: creature.data, spent, time: draft.game.clock, path } });
}

export const moveAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    move: {
      requires: [...ON_TURN, isFreeOf("cannotMove"), canSee, affordable, hasMovement],
      aim: { picks: "way", prompt: "chooseWay" },
      bar: (context) => isInPlay(context) && 0,
      variantBar: (context, { action, listed }) =>
        listed.stealth === "sneaks" && thinksItHides(context.game, context.creature) && whenOpen(action, 5)(context),
    },
  },
  // Each step ends what moving ends.
  quiet: true,
  implied: actionsOfPaces,
  offerFor: (action, { unhidden: { board }, spent }) =>
    offerForPace(board.rules, paceOf(board, action, spent), spent.pace),
  waives: () => "noFoe",
  perform,
};
