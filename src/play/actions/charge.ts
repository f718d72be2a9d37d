import * as z from "zod/mini";
import { paceNames } from "../../rules/lookup.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, idSchema, pathFields } from "../action-definition.ts";
import { targetNamed } from "../combat/aim.ts";
import { planCharge } from "../combat/plan-charge.ts";
import { askForBlow, payEffort, strike } from "../combat/strike.ts";
import { GAME_MASTER } from "../game.ts";
import { playOut } from "../movement/carry-out.ts";
import { whyTooBlind } from "../movement/paces.ts";
import { planningOf } from "../movement/plan.ts";
import { current, type Play } from "../play.ts";
import {
  affordable,
  FIGHTING,
  foeInView,
  foesPerceived,
  type Precondition,
  unlisted,
  unmoved,
} from "../preconditions.ts";
import { tellOwnSide } from "../reports.ts";
import { mindOf } from "../seats.ts";
import { spend } from "../turns.ts";
import { assumedOf } from "../view/likeness.ts";
import { meleeWeapon } from "./weapons.ts";

const schema = creatureSchema("charge", { ...pathFields, target: idSchema, weapon: z.optional(idSchema) });

const hasPace: Precondition = ({ stage: { board } }) =>
  paceNames(board.rules).includes("charge") ? undefined : unlisted(board, "charge");

function perform(play: Play, charger: Creature, action: z.infer<typeof schema>): void {
  const weapon = meleeWeapon(play.scene.board, charger, action.weapon);
  const target = targetNamed(play, charger, action.target);
  const known = play.actor === GAME_MASTER ? target : assumedOf(play.scene, target);
  const { plan, effort } = planCharge(planningOf(play, charger), weapon, known, action);
  askForBlow(play, weapon, true, ...plan.requests);
  const { ending, prone } = playOut(play, charger, plan);
  spend(play, charger.id, { halted: true });
  const attacker = current(play, charger);
  const perceived =
    play.overrule || target.side === attacker.side || mindOf(play.game, attacker.id).perceives.includes(target.id);
  if (ending || prone || !perceived) {
    tellOwnSide(play, "attack", attacker, "noCharge");
    return;
  }
  strike(play, { attacker, weapon, victim: target, aimed: true });
  payEffort(play, attacker, effort);
}

export const chargeAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    charge: {
      // A turn that has paid for this pace has moved, so it cannot charge again.
      requires: [
        hasPace,
        ...FIGHTING,
        (situation, { cost }) => affordable(situation, { action: "", cost }),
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
