import * as z from "zod/mini";
import { describePlace } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { placeSchema } from "../../scene/schema.ts";
import { stepsBetween } from "../../scene/space/tiling.ts";
import { type CreatureAction, creatureSchema, isInPlay, suspectsNobody } from "../action-definition.ts";
import { covers } from "../combat/aim.ts";
import { blowRequests, judgeBlow, lands } from "../combat/strike.ts";
import { askFor, roll } from "../dice.ts";
import { type Play, tell, witnessesOf } from "../play.ts";
import { ON_TURN } from "../preconditions.ts";
import { cellAtHand, reachInto } from "../reach-by-hand.ts";
import { forbid } from "../refusal.ts";
import { entryFor, giveClues, pinpointOf, tellOwnSide } from "../reports.ts";
import { knowerOf, mindOf, withoutHidden } from "../seats.ts";
import { bareHands } from "./weapons.ts";

const schema = creatureSchema("grope", { squares: z.tuple([placeSchema, placeSchema]) });

function perform(play: Play, groper: Creature, action: z.infer<typeof schema>): void {
  const stage = withoutHidden(play.scene);
  const { board } = stage;
  const squares = action.squares.map((place, i) => cellAtHand(play, groper, place, ["squares", i], "beside"));
  if (stepsBetween(board.space.cells, squares[0], squares[1]) !== 1) forbid(board, "notAdjacent");
  const weapon = groper.weapons.find(({ kind }) => kind === "melee") ?? bareHands(board);
  const { attack, miss } = blowRequests(board, weapon);
  askFor(play, [attack, miss]);
  const rolls = [roll(play, groper.id, attack), roll(play, groper.id, miss)];
  const [first, second] = squares.map((square) => describePlace(board, board.space.cells.centreOf(square)));
  const entry = entryFor(play, "search", groper, "gropes", { first, second });
  tell(play, { ...entry, rolls }, [[knowerOf(groper)]], [witnessesOf(play, groper), entry]);

  const reached = squares.filter((square) => reachInto(play, groper, square));
  const { perceives } = mindOf(play.game, groper.id);
  const touched = stage.creatures.filter((other) => {
    if (other.side === groper.side || perceives.includes(other.id)) return false;
    if (!reached.some((square) => covers(board, other, square))) return false;
    // The squares are within reach, whatever the distance between the bases.
    const blow = { attacker: groper, weapon: { ...weapon, reach: Infinity }, victim: other, aimed: false };
    const ruling = judgeBlow(play, blow, other, { touch: true });
    return ruling.possible && lands(play, ruling, rolls[0], rolls[1]);
  });
  if (touched.length === 0) tellOwnSide(play, "search", groper, "feelsNobody");
  giveClues(
    play,
    groper,
    touched.map((other) => ({ other, clue: pinpointOf(play, other) })),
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
