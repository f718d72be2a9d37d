import * as z from "zod/mini";
import { creatureNamed } from "../../referee/stance.ts";
import { anyCase, checked, refuse } from "../../rules/faults.ts";
import { coverGrades } from "../../rules/lookup.ts";
import { CONCEALMENTS } from "../../rules/terms.ts";
import type { Creature } from "../../scene/creatures.ts";
import { idSchema, type TableAction, tableSchema } from "../action-definition.ts";
import { type Draft, tell, witnessesOf } from "../draft.ts";
import type { PairRuling } from "../game.ts";
import { DECREED } from "../hiding.ts";
import { reconsiderAll, setClue } from "../knowledge.ts";
import { pairRulingOn } from "../pair-rulings.ts";
import { type Phrase, phrase } from "../phrases.ts";
import { withoutGaps } from "../records.ts";
import { pinpointOf } from "../reports.ts";
import { creatureStateOf, teamOf } from "../seats.ts";
import { setDetection } from "../stealth/detection.ts";
import { dcOf } from "../stealth/senses.ts";

/** A field that is left out stays as it was, and `null` lifts it. */
const schema = tableSchema("rule", {
  from: idSchema,
  to: idSchema,
  cover: z.nullish(z.string()),
  concealment: z.nullish(z.enum(CONCEALMENTS)),
  detection: z.optional(z.enum(["observed", "hidden", "undetected"])),
});

type Rule = z.infer<typeof schema>;

function store(draft: Draft, { from, to, cover, concealment, detection }: Rule): void {
  const old = pairRulingOn(draft.game, from, to);
  const isHidden = detection ? detection !== "observed" : concealment ? false : old?.hidden;
  const ruling: PairRuling = withoutGaps({
    from,
    to,
    cover: cover === undefined ? old?.cover : (cover ?? undefined),
    concealment: concealment === undefined && !detection ? old?.concealment : (concealment ?? undefined),
    hidden: isHidden || undefined,
  });
  const others = draft.game.pairRulings?.filter((each) => each !== old) ?? [];
  const says = ruling.cover ?? ruling.concealment ?? ruling.hidden;
  draft.game = { ...draft.game, pairRulings: says ? [...others, ruling] : others };
}

function perform(draft: Draft, action: Rule): void {
  const { board } = draft.scene;
  const [from, to] = [creatureNamed(draft.scene, action.from, ["from"]), creatureNamed(draft.scene, action.to, ["to"])];
  const { concealment, detection } = action;
  if (from === to) refuse(["to"], "must be another creature than `from`");
  if (action.cover === undefined && concealment === undefined && !detection)
    refuse([], "give a `cover`, a `concealment` or a `detection`");
  if (detection && from.side === to.side) refuse(["detection"], "a creature hides only from other sides than its own");
  const cover =
    typeof action.cover === "string"
      ? checked(anyCase(coverGrades(board.rules)), action.cover, ["cover"])
      : action.cover;
  const knowing = (creature: Creature): string[] => witnessesOf(draft, creature);
  const knewOfTarget = knowing(to);

  store(draft, { ...action, cover });
  const result = board.rules.stealth ? dcOf(draft.scene, to, board.rules.encounter.skills.hide) : DECREED;
  if (detection) setDetection(draft, to, from, detection, result);
  else if (concealment && concealment !== "total") setDetection(draft, to, from, "observed");
  reconsiderAll(draft, to.id);
  if (detection === "hidden" && !to.data.hidden && !creatureStateOf(draft.game, from.id).perceives.includes(to.id))
    setClue(draft, from, to.id, pinpointOf(draft, to));

  const say = (name: Phrase, grade: string | null, teams: readonly string[]): void => {
    const text = phrase(board, name, { who: from.name, target: to.name, grade: grade?.replace("none", "no") });
    tell(draft, { kind: "overrule", text, who: from.id, target: to.id }, [teams]);
  };
  // What a creature perceives is for its own side alone, and only of one that the side has had on its map.
  const own = [...knewOfTarget, ...knowing(to)].includes(teamOf(from)) ? [teamOf(from)] : [];
  const knowBoth = knowing(from).filter((team) => knowing(to).includes(team));
  if (cover !== undefined) say(cover ? "coverRuled" : "coverLifted", cover, knowBoth);
  if (concealment !== undefined) say(concealment ? "concealmentRuled" : "concealmentLifted", concealment, own);
  if (detection) say("detectionRuled", detection, own);
}

export const ruleAction: TableAction<typeof schema> = { schema, by: "game-master", perform };
