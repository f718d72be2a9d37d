import * as z from "zod/mini";
import { occupantAt } from "../../referee/movement/mover.ts";
import { stand } from "../../referee/stance.ts";
import { inSquares } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, idSchema } from "../action-definition.ts";
import { effortFor, foresee, ownSquare } from "../combat/aim.ts";
import { threatens } from "../combat/opportunities.ts";
import { askForBlow, payEffort, strike } from "../combat/strike.ts";
import type { Amounts } from "../game.ts";
import { moverIn } from "../movement/plan.ts";
import { putAt } from "../notice.ts";
import { changeEncounter, changeMind, current, type Play } from "../play.ts";
import { ABLE, needs, type Situation } from "../preconditions.ts";
import { forbid } from "../refusal.ts";
import { tellOwnSide } from "../reports.ts";
import { isDown, mindOf, withoutHidden } from "../seats.ts";
import { meleeWeapon } from "./weapons.ts";

const schema = creatureSchema("opportunity", {
  target: z.optional(idSchema),
  weapon: z.optional(idSchema),
  decline: z.optional(z.boolean()),
});

const targetsOf = ({ game, creature }: Situation): string[] =>
  game.encounter?.openings.filter(({ who }) => who === creature.id).map(({ target }) => target) ?? [];

function perform(play: Play, attacker: Creature, action: z.infer<typeof schema>, cost: Amounts): void {
  const stage = withoutHidden(play.scene);
  const { board } = stage;
  const openings = play.game.encounter?.openings ?? [];
  const opening =
    openings.find(({ who, target }) => who === attacker.id && target === (action.target ?? target)) ??
    forbid(board, "noOpening", { who: attacker.name });
  if (action.decline) {
    changeEncounter(play, { openings: openings.filter((other) => other !== opening) });
    tellOwnSide(play, "opening", attacker, "declines");
    return;
  }
  const victim = stage.creatureById.get(opening.target) ?? forbid(board, "noOpening", { who: attacker.name });
  const at = inSquares(board, opening.at);
  const passing = stand(stage.terrain, victim, at);
  const weapon = meleeWeapon(board, attacker, action.weapon, (each) => threatens(stage, attacker, each, passing));
  const effort = effortFor(play, attacker, weapon, foresee(play, attacker, weapon, ownSquare(board, attacker)));
  askForBlow(play, weapon, true);
  changeEncounter(play, { openings: openings.filter(({ who }) => who !== attacker.id) });
  // A miss may go unnoticed, so it cannot be what bars taking the move back.
  const { takeBack } = mindOf(play.game, victim.id);
  if (takeBack?.time === opening.time)
    changeMind(play, victim.id, {
      takeBack: { ...takeBack, struckBy: [...(takeBack.struckBy ?? []), { who: attacker.id, cost }] },
    });
  strike(play, { attacker, weapon, victim, aimed: true, passing });
  payEffort(play, attacker, effort);
  // Whoever is cut down never got away.
  const fallen = current(play, victim);
  if (isDown(fallen) && !occupantAt(moverIn(withoutHidden(play.scene), fallen), at)) putAt(play, fallen, at);
}

export const opportunityAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    opportunity: {
      requires: [...ABLE, needs((situation) => targetsOf(situation).length > 0, "noOpening")],
      aim: { picks: "creature", weapons: "melee", prompt: "chooseAttacked" },
      choices: targetsOf,
    },
  },
  isFree: ({ decline }) => decline === true,
  perform,
};
