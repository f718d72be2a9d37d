import * as z from "zod/mini";
import { skillTitle } from "../../referee/reasons.ts";
import { type Creature, skillNamed } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, idSchema } from "../action-definition.ts";
import { askFor, checkRequest } from "../dice.ts";
import { GAME_MASTER } from "../game.ts";
import { knownScene } from "../known.ts";
import { type Play, tell } from "../play.ts";
import { ABLE } from "../preconditions.ts";
import { forbid, refuseWith } from "../refusal.ts";
import { attempt, entryFor, tellAttempt } from "../reports.ts";
import { knowerOf } from "../seats.ts";
import { foreseeCheck, whyNotCheck } from "../view/checks.ts";

const schema = creatureSchema("check", {
  skill: idSchema,
  dc: z.optional(z.number()),
  /** The game master's: the creature's side is not told. */
  secret: z.optional(z.boolean()),
});

/** Rolls any skill where the creature stands. What comes of it is for the game master. */
function perform(play: Play, creature: Creature, { skill: typed, dc, secret }: z.infer<typeof schema>): void {
  const { board } = play.scene;
  const skill = skillNamed(board.rules, typed);
  const refusal = whyNotCheck(foreseeCheck(knownScene(play.game, play.actor, creature), creature, skill));
  if (refusal) refuseWith(refusal);
  const request = checkRequest(board, skill);
  askFor(play, [request]);
  const tried = attempt(play, creature, skill, request, { secret });
  if (!tried) {
    const entry = entryFor(play, "check", creature, "checkImpossible", { skill: skillTitle(skill) });
    tell(play, entry, [secret ? [] : [knowerOf(creature)]]);
    return;
  }
  const success = play.succeeds ?? (dc === undefined ? undefined : tried.total >= dc);
  const name = dc === undefined ? "rollsCheck" : success ? "passes" : "fails";
  const entry = entryFor(play, "check", creature, name, { ...tried.words, dc });
  tellAttempt(play, { ...entry, ...(success !== undefined && { success }) }, creature, tried);
}

export const checkAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    check: {
      requires: ABLE,
      aim: { picks: "skill", prompt: "chooseSkill" },
      bar: ({ phase }) => phase === "exploring" && 4,
    },
  },
  quiet: true,
  keepsTakeBack: ({ secret }) => secret === true,
  validate({ actor, scene }, _, { secret }) {
    if (secret && actor !== GAME_MASTER) forbid(scene.board, "masterOnly");
  },
  perform,
};
