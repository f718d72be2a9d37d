import * as z from "zod/mini";
import type { Creature } from "../../scene/creatures.ts";
import { placeSchema } from "../../scene/schema.ts";
import { stepsBetween } from "../../scene/space/tiling.ts";
import { type CreatureAction, creatureSchema, isInPlay, suspectsNobody } from "../action-definition.ts";
import { attackRequests, lands } from "../combat/attack-rolls.ts";
import { judgeAttackMade } from "../combat/judge.ts";
import { bareHands } from "../combat/weapons.ts";
import { askFor, roll } from "../dice.ts";
import { type Draft, tell, witnessesOf } from "../draft.ts";
import { covers, describeSquare } from "../places.ts";
import { ON_TURN } from "../preconditions.ts";
import { cellAtHand, reachInto } from "../reach-by-hand.ts";
import { forbid } from "../refusal.ts";
import { entryFor, giveClues, pinpointOf, tellOwnSide } from "../reports.ts";
import { creatureStateOf, teamOf, withoutHidden } from "../seats.ts";

const schema = creatureSchema("grope", { squares: z.tuple([placeSchema, placeSchema]) });

function perform(draft: Draft, groper: Creature, action: z.infer<typeof schema>): void {
  const unhidden = withoutHidden(draft.scene);
  const { board } = unhidden;
  const squares = action.squares.map((place, i) => cellAtHand(draft, groper, place, ["squares", i], "beside"));
  if (stepsBetween(board.space.cells, squares[0], squares[1]) !== 1) forbid(board, "notAdjacent");
  const weapon = groper.weapons.find(({ kind }) => kind === "melee") ?? bareHands(board);
  const { attack, miss } = attackRequests(board, weapon);
  askFor(draft, [attack, miss]);
  const rolls = [roll(draft, groper.id, attack), roll(draft, groper.id, miss)];
  const [first, second] = squares.map((square) => describeSquare(board, square, groper));
  const entry = entryFor(draft, "search", groper, "gropes", { first, second });
  tell(draft, { ...entry, rolls }, [[teamOf(groper)]], [witnessesOf(draft, groper), entry]);

  const reached = squares.filter((square) => reachInto(draft, groper, square));
  const { perceives } = creatureStateOf(draft.game, groper.id);
  const touched = unhidden.creatures.filter((other) => {
    if (other.side === groper.side || perceives.includes(other.id)) return false;
    if (!reached.some((square) => covers(board, other, square))) return false;
    // The squares are within reach, whatever the distance between the bases.
    const made = { attacker: groper, weapon: { ...weapon, reach: Infinity }, victim: other, aimed: false };
    const ruling = judgeAttackMade(draft, made, other, { touch: true });
    return ruling.possible && lands(draft, ruling, rolls[0], rolls[1]);
  });
  if (touched.length === 0) tellOwnSide(draft, "search", groper, "feelsNobody");
  giveClues(
    draft,
    groper,
    touched.map((other) => ({ other, clue: pinpointOf(draft, other) })),
  );
}

export const gropeAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    grope: {
      requires: ON_TURN,
      aim: { cells: 2, reach: "beside", prompt: "chooseTwoCells" },
      bar: (context) => context.blinded && isInPlay(context) && 3,
      seldom: suspectsNobody,
    },
  },
  perform,
};
