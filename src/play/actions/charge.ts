import * as z from "zod/mini";
import { paceNames } from "../../rules/lookup.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, idSchema, pathFields } from "../action-definition.ts";
import { targetNamed } from "../combat/aim.ts";
import { askForAttackRolls, diceFor } from "../combat/attack-rolls.ts";
import { planCharge } from "../combat/plan-charge.ts";
import { payEffort, strike } from "../combat/strike.ts";
import { effortOf, meleeWeapon } from "../combat/weapons.ts";
import { current, type Draft } from "../draft.ts";
import { GAME_MASTER } from "../game.ts";
import { carryOutMove } from "../movement/carry-out.ts";
import { whyTooBlind } from "../movement/paces.ts";
import { planningOf } from "../movement/plan.ts";
import {
  affordable,
  FIGHTING,
  foeInView,
  foesPerceived,
  type Precondition,
  unlisted,
  unmoved,
} from "../preconditions.ts";
import { planUnless } from "../refusal.ts";
import { tellOwnSide } from "../reports.ts";
import { creatureStateOf } from "../seats.ts";
import { spend } from "../turns.ts";
import { assumedOf } from "../view/creature-data.ts";

const schema = creatureSchema("charge", { ...pathFields, target: idSchema, weapon: z.optional(idSchema) });

const hasPace: Precondition = ({ unhidden: { board }, creature }) =>
  paceNames(board.rules).includes("charge") ? undefined : unlisted(board, "charge", creature.name);

function perform(draft: Draft, charger: Creature, action: z.infer<typeof schema>): void {
  const weapon = meleeWeapon(draft, charger, action.weapon);
  const target = targetNamed(draft, charger, action.target);
  const known = draft.actor === GAME_MASTER ? target : assumedOf(draft.scene, target);
  const planned = () => planCharge(planningOf(draft, charger), weapon, known, action);
  // Overruled with no way there, it strikes from where it stands.
  const { plan, effort = effortOf(charger, weapon, 0) } =
    planUnless(draft.overrule ? ["noApproach", "cannotMove"] : [], planned) ?? {};
  const dice = diceFor(draft.scene.board, undefined);
  askForAttackRolls(draft, weapon, dice, ...(plan?.requests ?? []));
  const moved = plan && carryOutMove(draft, charger, plan);
  spend(draft, charger.id, { halted: true });
  const attacker = current(draft, charger);
  const perceived =
    draft.overrule ||
    target.side === attacker.side ||
    creatureStateOf(draft.game, attacker.id).perceives.includes(target.id);
  if (moved?.interruption || moved?.prone || !perceived) {
    tellOwnSide(draft, "attack", attacker, "noCharge");
    return;
  }
  strike(draft, { attacker, weapon, victim: target, aimed: true }, dice);
  payEffort(draft, attacker, effort);
}

export const chargeAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    charge: {
      // A turn that has paid for this pace has moved, so it cannot charge again.
      requires: [
        hasPace,
        ...FIGHTING,
        (situation, priced) => affordable(situation, { ...priced, action: "" }),
        unmoved,
        (situation) => whyTooBlind(situation, "charge"),
        foeInView,
      ],
      aim: { picks: "creature", weapons: "melee", rated: "approach", prompt: "chooseCharged" },
      choices: foesPerceived,
    },
  },
  perform,
};
