import type * as z from "zod/mini";
import { isSuccess } from "../../referee/combat/outcome.ts";
import { pairOf } from "../../referee/sight/pair.ts";
import { sightlineOf } from "../../referee/sight/sightline.ts";
import type { Creature } from "../../scene/creatures.ts";
import { type CreatureAction, creatureSchema, targetFields } from "../action-definition.ts";
import { hasPinpointed, targetNamed } from "../combat/aim.ts";
import { checkRequest } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { perceptionOf } from "../knowledge.ts";
import { covers, squareNamed } from "../places.ts";
import { type ActionContext, foesPerceived, needs, ON_TURN } from "../preconditions.ts";
import { forbid } from "../refusal.ts";
import { degreeAgainst, giveClues, pinpointOf, rollSkill, tellWitnesses } from "../reports.ts";
import { byId, creatureStateOf, isDown, stanceIn, teamOf, withoutHidden } from "../seats.ts";
import { detectionOf, isMarkedTruly, setDetection } from "../stealth/detection.ts";
import { dcOf, isDeaf, senseRoughly } from "../stealth/senses.ts";

const schema = creatureSchema("point-out", targetFields);

/** Nobody, if it has left the square where it was marked. */
function pointedAt(draft: Draft, pointer: Creature, { target, square }: z.infer<typeof schema>): Creature | undefined {
  const unhidden = withoutHidden(draft.scene);
  const { board } = unhidden;
  if (target !== undefined && square === undefined) return targetNamed(draft, pointer, target);
  if (target !== undefined || square === undefined) forbid(board, "oneAim");
  const block = squareNamed(draft, pointer, square, ["square"]);
  const { perceives } = creatureStateOf(draft.game, pointer.id);
  const there = unhidden.creatures.find(
    (other) =>
      covers(board, other, block) &&
      (perceives.includes(other.id) || isMarkedTruly(draft.game, unhidden, pointer, other)),
  );
  return there || hasPinpointed(draft, pointer, block) ? there : forbid(board, "notMarked", { who: pointer.name });
}

/** Whether an ally sees the pointer and could make out the foe. One that cannot hear must pass a check. */
function follows(draft: Draft, ally: Creature, pointer: Creature, foe: Creature): boolean {
  const unhidden = withoutHidden(draft.scene);
  const { spot, hide } = unhidden.board.rules.encounter.skills;
  if (isDown(ally) || perceptionOf(draft.game, unhidden, ally, pointer).concealment === "total") return false;
  const { blocked } = sightlineOf(pairOf(unhidden, stanceIn(unhidden, ally), stanceIn(unhidden, foe)), "sight");
  if (blocked && senseRoughly(unhidden, ally, foe) !== "hidden") return false;
  if (!isDeaf(unhidden, ally) || draft.game.rulingsOnly) return true;
  // From the pointer's dice, so that the ally's stay as they are.
  const request = checkRequest(unhidden.board, spot, `${spot}:${ally.id}`);
  const tried = rollSkill(draft, { ...ally, id: pointer.id }, spot, request, { secret: true });
  return draft.succeeds ?? (tried !== undefined && isSuccess(degreeAgainst(draft, tried, dcOf(unhidden, foe, hide))));
}

function perform(draft: Draft, pointer: Creature, action: z.infer<typeof schema>): void {
  const foe = pointedAt(draft, pointer, action);
  tellWitnesses(draft, "search", pointer, "pointsOut");
  if (!foe || foe.side === pointer.side) return;
  for (const ally of draft.scene.creatures.filter((each) => teamOf(each) === teamOf(pointer)).sort(byId)) {
    const state = detectionOf(draft.game, draft.scene, ally, foe);
    if (state === "observed" || state === "hidden" || !follows(draft, ally, pointer, foe)) continue;
    if (creatureStateOf(draft.game, foe.id).hiding?.from.includes(ally.id)) setDetection(draft, foe, ally, "hidden");
    giveClues(draft, ally, [{ other: foe, clue: pinpointOf(draft, foe) }]);
  }
}

function knowsOfFoe({ game, creature }: ActionContext): boolean {
  const { perceives, clues } = creatureStateOf(game, creature.id);
  return perceives.length > 0 || Object.values(clues).some(({ kind }) => kind === "pinpoint");
}

export const pointOutAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    "point-out": {
      requires: [...ON_TURN, needs(knowsOfFoe, "nobodyToPointOut")],
      aim: { picks: "creature", cells: 1, prompt: "choosePointedOut" },
      choices: foesPerceived,
    },
  },
  perform,
};
