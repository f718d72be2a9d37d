import * as z from "zod/mini";
import { skillTitle } from "../../referee/reasons.ts";
import { type Creature, skillNamed } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, idSchema } from "../action-definition.ts";
import { askFor, checkRequest } from "../dice.ts";
import { type Draft, tell } from "../draft.ts";
import { GAME_MASTER } from "../game.ts";
import { knownScene } from "../known-to-actor.ts";
import { ABLE } from "../preconditions.ts";
import { forbid, refuseWith } from "../refusal.ts";
import { entryFor, rollSkill, tellSkillRoll } from "../reports.ts";
import { teamOf } from "../seats.ts";
import { previewCheck, whyNotCheck } from "../view/checks.ts";

const schema = creatureSchema("check", {
  skill: idSchema,
  dc: z.optional(z.number()),
  /** The game master's: the creature's side is not told. */
  secret: z.optional(z.boolean()),
});

/** Rolls any skill where the creature stands. What comes of it is for the game master. */
function perform(draft: Draft, creature: Creature, { skill: typed, dc, secret }: z.infer<typeof schema>): void {
  const { board } = draft.scene;
  const skill = skillNamed(board.rules, typed);
  const refusal = whyNotCheck(previewCheck(knownScene(draft.game, draft.actor, creature), creature, skill));
  if (refusal) refuseWith(refusal);
  const request = checkRequest(board, skill);
  askFor(draft, [request]);
  const tried = rollSkill(draft, creature, skill, request, { secret });
  if (!tried) {
    const entry = entryFor(draft, "check", creature, "checkImpossible", { skill: skillTitle(skill) });
    tell(draft, entry, [secret ? [] : [teamOf(creature)]]);
    return;
  }
  const success = draft.succeeds ?? (dc === undefined ? undefined : tried.total >= dc);
  const name = dc === undefined ? "rollsCheck" : success ? "passes" : "fails";
  const entry = entryFor(draft, "check", creature, name, { ...tried.words, dc });
  tellSkillRoll(draft, { ...entry, ...(success !== undefined && { success }) }, creature, tried);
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
