import * as z from "zod/mini";
import { isSuccess } from "../../referee/combat/outcome.ts";
import { skillTitle, type Words } from "../../referee/reasons.ts";
import { stanceOf, stand, subjectSchema } from "../../referee/stance.ts";
import { entryOf } from "../../rules/rulebook.ts";
import { type Creature, skillNamed } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, idSchema } from "../action-definition.ts";
import { askFor, checkRequest } from "../dice.ts";
import { type Draft, tell } from "../draft.ts";
import { GAME_MASTER } from "../game.ts";
import { knownScene } from "../known-to-actor.ts";
import type { Phrase } from "../phrases.ts";
import { heightOn } from "../positions.ts";
import { ABLE } from "../preconditions.ts";
import { forbid, refuseWith } from "../refusal.ts";
import { degreeAgainst, entryFor, requestsFor, rollSkill, tellSkillRoll } from "../reports.ts";
import { teamOf } from "../seats.ts";
import { previewCheck, whyNotCheck } from "../view/checks.ts";

const schema = creatureSchema("check", {
  skill: idSchema,
  dc: z.optional(z.number()),
  /** For a save: the creature or the place that the danger comes from. */
  to: z.optional(subjectSchema),
  /** The game master's: the creature's side is not told. */
  secret: z.optional(z.boolean()),
});

/** Rolls any skill where the creature stands. What comes of it is for the game master. */
function perform(draft: Draft, creature: Creature, { skill: typed, dc, to, secret }: z.infer<typeof schema>): void {
  const { board } = draft.scene;
  const skill = skillNamed(board.rules, typed);
  const known = knownScene(draft.game, draft.actor, creature);
  const foreseen = previewCheck(known, creature, skill);
  const refusal = whyNotCheck(foreseen);
  if (refusal && !draft.overrule) refuseWith(refusal);
  const request = checkRequest(board, skill);
  // A seat names only what it knows.
  const naming = draft.actor === GAME_MASTER ? draft.scene : known;
  const named =
    to === undefined ? undefined : stanceOf(naming, to, "observer", ["to"], heightOn(naming.board, creature).level);
  const target =
    named &&
    stand(draft.scene, draft.scene.creatureById.get(named.body.id) ?? named.body, named.at, heightOn(board, named));
  askFor(draft, requestsFor(board, request, foreseen));
  const tried = rollSkill(draft, creature, skill, request, { secret, target, regardless: draft.overrule });
  if (!tried) {
    const entry = entryFor(draft, "check", creature, "checkImpossible", { skill: skillTitle(skill) });
    tell(draft, entry, [secret ? [] : [teamOf(creature)]]);
    return;
  }
  const rolled = dc === undefined ? undefined : degreeAgainst(draft, tried, dc);
  const degree = draft.succeeds === undefined ? rolled : draft.succeeds ? "success" : "failure";
  const success = degree && isSuccess(degree);
  const hasDegrees = board.rules.combat.rolls?.margin !== undefined;
  const outcome = { ...(success !== undefined && { success }), ...(hasDegrees && degree && { degree }) };
  const words = { skill: request.label, total: tried.total, degree: degree?.replace("-", " "), dc };
  const saying = (name: Phrase, said: Words = words) => ({
    ...entryFor(draft, "check", creature, name, said),
    ...outcome,
  });
  const entry =
    hasDegrees || entryOf(board.rules.skills, skill)?.save
      ? saying(dc === undefined ? "saves" : "comesOut")
      : saying(dc === undefined ? "rollsCheck" : success ? "passes" : "fails", { ...tried.words, dc });
  if (!target) {
    tellSkillRoll(draft, entry, creature, tried);
    return;
  }
  // The total and the reasons would tell of cover from what its side does not know of.
  const { rolls, reasons } = tried;
  const told = { ...saying(degree ? "comesOutUntotalled" : "rollsUntotalled"), rolls };
  tell(draft, { ...entry, rolls, reasons }, [secret ? [] : [teamOf(creature)], told]);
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
