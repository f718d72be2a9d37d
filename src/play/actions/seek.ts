import * as z from "zod/mini";
import { EPSILON } from "../../geometry/point.ts";
import { type Degree, degreeOf, isSuccess, keptFace } from "../../referee/combat/outcome.ts";
import { distanceOf } from "../../referee/distance.ts";
import { skillTitle } from "../../referee/reasons.ts";
import { stand, standIn } from "../../referee/stance.ts";
import type { Creature } from "../../scene/creatures.ts";
import { placeSchema } from "../../scene/schema.ts";
import { type BarContext, type CreatureAction, creatureSchema, isInPlay } from "../action-definition.ts";
import { askFor, checkRequest, roll, secondDie } from "../dice.ts";
import { type Draft, tell, witnessesOf } from "../draft.ts";
import { leaveToMaster } from "../hiding.ts";
import { knownScene } from "../known-to-actor.ts";
import { perceiveSpot } from "../memory/senses.ts";
import { squareNamed } from "../places.ts";
import { ON_TURN } from "../preconditions.ts";
import { entryFor, type Finding, giveClues, pinpointOf, requestsFor, tellOwnSide } from "../reports.ts";
import { creatureStateOf, stanceIn, teamOf, withoutHidden } from "../seats.ts";
import { detectionOf, setDetection } from "../stealth/detection.ts";
import { checkToFind, dcOf, senseRoughly } from "../stealth/senses.ts";
import { concealmentFromEyes } from "../stealth/shelter.ts";
import { previewCheck } from "../view/checks.ts";

/** `square` is the middle of the area, where a search has one: by default, the seeker's own. */
const schema = creatureSchema("seek", { square: z.optional(placeSchema) });

/** The foes that it does not perceive, in the area and where some sense of its own reaches. */
function soughtBy(draft: Draft, seeker: Creature, { square }: z.infer<typeof schema>): Creature[] {
  const unhidden = withoutHidden(draft.scene);
  const { board } = unhidden;
  const { seekRadius = Infinity } = board.rules.stealth ?? {};
  const middle = square === undefined ? undefined : squareNamed(draft, seeker, square, ["square"]);
  const at = middle ? board.space.cells.centreOf(middle) : seeker.at;
  const area = stand(
    unhidden,
    standIn(board, "observer"),
    at,
    middle ?? { ...seeker, altitude: Math.max(0, seeker.altitude) },
  );
  const { perceives } = creatureStateOf(draft.game, seeker.id);
  return unhidden.creatures.filter(
    (other) =>
      other.side !== seeker.side &&
      !perceives.includes(other.id) &&
      distanceOf(board, area, stanceIn(unhidden, other)) <= seekRadius + EPSILON &&
      (concealmentFromEyes(draft.game, unhidden, other, seeker) !== "total" ||
        senseRoughly(unhidden, seeker, other) === "hidden" ||
        perceiveSpot(unhidden, stanceIn(unhidden, seeker), other.at, other).concealment !== "total"),
  );
}

/** One roll serves against every hider. Its side is shown only the dice that it would roll against nobody. */
function rollToFind(draft: Draft, seeker: Creature): (hider: Creature) => Degree {
  const unhidden = withoutHidden(draft.scene);
  const { board } = unhidden;
  const { rules } = board;
  const { spot, hide } = rules.encounter.skills;
  const secret = rules.stealth?.method === "degrees";
  const request = checkRequest(board, spot);
  const plain = previewCheck(knownScene(draft.game, draft.actor, seeker), seeker, spot);
  const foreseen = requestsFor(board, request, plain);
  if (!secret) askFor(draft, foreseen);
  const dice = [request, secondDie(board, request)].map((each) =>
    roll(draft, seeker.id, each, secret ? "secret" : "open"),
  );
  const faces = dice.map(({ value }) => value);
  const skill = skillTitle(spot);
  const total = plain.possible
    ? keptFace(plain.roll, faces) + plain.bonus + plain.modifier
    : faces[0] + (seeker.skills.get(spot) ?? 0);
  const entry = {
    ...entryFor(draft, "search", seeker, "seeksRolling", { skill, total }),
    rolls: dice.slice(0, foreseen.length),
  };
  tell(
    draft,
    entry,
    [secret ? [] : [teamOf(seeker)]],
    [witnessesOf(draft, seeker), entryFor(draft, "search", seeker, "seeks")],
  );
  return (hider) => {
    if (draft.succeeds !== undefined) return draft.succeeds ? "success" : "failure";
    const check = checkToFind(draft.game, unhidden, seeker, hider);
    if (!check) return "failure";
    const { hiding } = creatureStateOf(draft.game, hider.id);
    const dc = secret || !hiding ? dcOf(unhidden, hider, hide) : hiding.result;
    const [face, bonus] = [keptFace(check.roll, faces), check.bonus + check.modifier];
    const degree = degreeOf(rules, face, bonus, rules.stealth?.method === "contest" ? dc + 1 : dc);
    const words = { other: hider.name, skill, total: face + bonus, dc, degree: degree.replace("-", " ") };
    tell(draft, {
      ...entryFor(draft, "check", seeker, "against", words),
      target: hider.id,
      success: isSuccess(degree),
    });
    return degree;
  };
}

function perform(draft: Draft, seeker: Creature, action: z.infer<typeof schema>): void {
  const { rules } = draft.scene.board;
  const sought = soughtBy(draft, seeker, action);
  if (draft.game.rulingsOnly && !leaveToMaster(draft, seeker, rules.encounter.skills.spot)) return;
  const degreeAgainst = draft.game.rulingsOnly ? (): Degree => "success" : rollToFind(draft, seeker);
  const stateOf = (other: Creature) => detectionOf(draft.game, draft.scene, seeker, other);
  const marks: Finding[] = [];
  let hasFound = false;
  for (const other of sought) {
    const [before, degree] = [stateOf(other), degreeAgainst(other)];
    if (!isSuccess(degree)) continue;
    const isOneStep = rules.stealth?.method === "degrees" && degree === "success" && before !== "hidden";
    const isHiding = creatureStateOf(draft.game, other.id).hiding?.from.includes(seeker.id);
    setDetection(draft, other, seeker, isOneStep && isHiding ? "hidden" : "observed");
    if (stateOf(other) === "observed") tellOwnSide(draft, "search", seeker, "findsHider", { other: other.name });
    hasFound ||= stateOf(other) === "observed" || before !== "hidden";
    if (before !== "hidden") marks.push({ other, clue: pinpointOf(draft, other) });
  }
  giveClues(draft, seeker, marks);
  if (!hasFound) tellOwnSide(draft, "search", seeker, "findsNobody");
}

const bar = (context: BarContext): number | false =>
  isInPlay(context) && (context.marks.length > 0 || !context.perceivesFoe) && context.isOpen("seek") && 3;

export const seekAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    seek: {
      requires: ON_TURN,
      aimIn: ({ stealth }) => (stealth?.seekRadius === undefined ? {} : { cells: 1, prompt: "chooseSoughtArea" }),
      bar,
    },
  },
  perform,
};
