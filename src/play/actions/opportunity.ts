import * as z from "zod/mini";
import { EPSILON } from "../../geometry/point.ts";
import { occupantAt } from "../../referee/movement/mover.ts";
import { stand } from "../../referee/stance.ts";
import { inSquares } from "../../scene/board.ts";
import { type Creature, compileCreature } from "../../scene/creatures.ts";
import { liftOf } from "../../scene/levels.ts";
import { type CreatureAction, creatureSchema, idSchema } from "../action-definition.ts";
import { effortFor, foresee } from "../combat/aim.ts";
import { askForAttackRolls, diceFor } from "../combat/attack-rolls.ts";
import { judgeAttackKnown } from "../combat/judge.ts";
import { threatens } from "../combat/opportunities.ts";
import { payEffort, strike } from "../combat/strike.ts";
import { meleeWeapon } from "../combat/weapons.ts";
import { changeEncounter, changeState, current, type Draft } from "../draft.ts";
import { moverIn } from "../movement/plan.ts";
import { putIn, squareOf } from "../places.ts";
import { levelAt } from "../positions.ts";
import { ABLE, type ActionContext, needs, type PricedAction } from "../preconditions.ts";
import { forbid } from "../refusal.ts";
import { tellOwnSide } from "../reports.ts";
import { creatureStateOf, isDown, withoutHidden } from "../seats.ts";

const schema = creatureSchema("opportunity", {
  target: z.optional(idSchema),
  weapon: z.optional(idSchema),
  decline: z.optional(z.boolean()),
});

const targetsOf = ({ game, creature }: ActionContext): string[] =>
  game.encounter?.openings.filter(({ who }) => who === creature.id).map(({ target }) => target) ?? [];

function perform(draft: Draft, attacker: Creature, action: z.infer<typeof schema>, { cost }: PricedAction): void {
  const unhidden = withoutHidden(draft.scene);
  const { board } = unhidden;
  const openings = draft.game.encounter?.openings ?? [];
  const opening =
    openings.find(({ who, target }) => who === attacker.id && target === (action.target ?? target)) ??
    forbid(board, "noOpening", { who: attacker.name });
  if (action.decline) {
    changeEncounter(draft, { openings: openings.filter((other) => other !== opening) });
    tellOwnSide(draft, "opening", attacker, "declines");
    return;
  }
  const now = unhidden.creatureById.get(opening.target) ?? forbid(board, "noOpening", { who: attacker.name });
  const { conditions = now.conditions } = opening;
  const victim = { ...compileCreature(board, { ...now.data, conditions: [...conditions] }), at: now.at };
  const feet = (opening.elevation ?? 0) / board.scale;
  const level = levelAt(board, feet);
  const height = Math.abs(liftOf(victim) - feet) <= EPSILON ? victim : { level, altitude: feet - level.elevation };
  const passing = stand(unhidden, victim, inSquares(board, opening.at), height);
  const weapon = meleeWeapon(draft, attacker, action.weapon, (each) => threatens(unhidden, attacker, each, passing));
  const effort = effortFor(draft, attacker, weapon, foresee(draft, attacker, weapon, squareOf(board, attacker)));
  const made = { attacker, weapon, victim, aimed: true, passing };
  const dice = diceFor(board, board.rules.combat.rolls && judgeAttackKnown(draft, made, victim));
  askForAttackRolls(draft, weapon, dice);
  changeEncounter(draft, { openings: openings.filter(({ who }) => who !== attacker.id) });
  // A miss may go unnoticed, so it cannot be what bars taking the move back.
  const { takeBack } = creatureStateOf(draft.game, victim.id);
  if (takeBack?.time === opening.time)
    changeState(draft, victim.id, {
      takeBack: { ...takeBack, struckBy: [...(takeBack.struckBy ?? []), { who: attacker.id, cost }] },
    });
  strike(draft, made, dice);
  payEffort(draft, attacker, effort);
  // Whoever is cut down never got away.
  const fallen = current(draft, victim);
  if (isDown(fallen) && !occupantAt(moverIn(withoutHidden(draft.scene), fallen), passing.at))
    putIn(draft, fallen, passing);
}

export const opportunityAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    opportunity: {
      requires: [...ABLE, needs((context) => targetsOf(context).length > 0, "noOpening")],
      aim: { picks: "creature", weapons: "melee", prompt: "chooseAttacked" },
      choices: targetsOf,
    },
  },
  strikes: true,
  isFree: ({ decline }) => decline === true,
  perform,
};
