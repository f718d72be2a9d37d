// Finding what is not perceived: by ear, by hand, and by searching the ground.

import { type Patch, ringsOf } from "../../geometry/area.ts";
import { distanceBetween, type Point, pointAlong } from "../../geometry/point.ts";
import { judgeListening, type PossibleListening } from "../../referee/combat/listen.ts";
import { nameOfPiece } from "../../referee/reasons.ts";
import type { Path } from "../../rules/faults.ts";
import { pieceOfEdge } from "../../scene/barriers.ts";
import { describePlace, inUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { barsMovement } from "../../scene/kinds.ts";
import { layers } from "../../scene/layers.ts";
import type { Place } from "../../scene/schema.ts";
import { type Block, directionOf, ringOf, shifted, stepsBetween } from "../../scene/space/tiling.ts";
import { askFor, checkRequest, drawLot, roll } from "../dice.ts";
import { feelAlong, touch } from "../memory/explore.ts";
import { type Region, regionEnters } from "../memory/region.ts";
import { type NewClue, setClue } from "../notice.ts";
import { type Play, tell, witnessesOf } from "../play.ts";
import { forbid } from "../refusal.ts";
import { isDown, knowerOf, mindOf, stanceIn, withoutHidden } from "../seats.ts";
import { spend, useUp } from "../turns.ts";
import { publicName } from "../words.ts";
import { covers, squareNamed } from "./aim.ts";
import { blowRequests, judgeBlow, lands } from "./blow.ts";
import * as deed from "./deed.ts";
import type { Action } from "./schema.ts";
import { bareHands } from "./weapons.ts";

const { attempt, directionTo, entryFor, giveClues, insist, pinpointOf, tellAttempt, tellOwnSide } = deed;

/** A block of squares in which the other's is equally likely to be any one. */
function hintOf(
  play: Play,
  listener: Creature,
  other: Creature,
  { across, along }: Record<"across" | "along", number>,
): NewClue {
  const { board } = play.scene;
  const cells = board.space.cells;
  const block = cells.blockAt(other.at, other.size);
  const lot = (purpose: string, count: number): number =>
    drawLot(play, listener.id, `${purpose} ${block.column},${block.row}`, count);
  const liesAcross = Math.abs(other.at[0] - listener.at[0]) >= Math.abs(other.at[1] - listener.at[1]);
  const [width, height] = liesAcross ? [along, across] : [across, along];
  const occupied = cells.cellsOf(block);
  const heard = occupied[lot("cell", occupied.length)];
  const [left, top] = [lot("left", width), lot("top", height)];
  const hinted = Array.from({ length: width * height }, (_, i) =>
    shifted(cells, heard, (i % width) - left, Math.floor(i / width) - top),
  );
  const middle = pointAlong(cells.centreOf(hinted[0]), cells.centreOf(hinted[hinted.length - 1]), 0.5);
  return {
    kind: "hint",
    squares: hinted.filter(cells.holds).map((cell) => inUnits(board, cells.centreOf(cell))),
    from: inUnits(board, listener.at),
    direction: directionOf(board.space.cells, listener.at, middle),
  };
}

function clueFrom(
  play: Play,
  listener: Creature,
  other: Creature,
  ruling: PossibleListening,
  total: number,
): NewClue | undefined {
  if (!(play.succeeds ?? total >= ruling.dc)) return undefined;
  if (total >= ruling.pinpointDc || ruling.squares === 1) return pinpointOf(play, other);
  return ruling.block ? hintOf(play, listener, other, ruling.block) : directionTo(play, listener, other.at);
}

export function listen(play: Play, listener: Creature): void {
  const stage = withoutHidden(play.scene);
  const { board } = stage;
  insist(play, listener, "listen");
  const { skill } = board.rules.blindfight?.listen ?? forbid(board, "noBlindfight");
  const request = checkRequest(board, skill);
  askFor(play, [request]);
  useUp(play, listener.id, "listen");
  const tried = attempt(play, listener, skill, request);
  if (tried) tellAttempt(play, entryFor(play, "listen", listener, "listens", tried.words), listener, tried);

  const { perceives, clues } = mindOf(play.game, listener.id);
  for (const [id, { kind }] of Object.entries(clues))
    if (kind === "hint" || kind === "direction") setClue(play, listener, id, undefined);
  const findings = stage.creatures.flatMap((other) => {
    if (!tried || other.side === listener.side || perceives.includes(other.id) || isDown(other)) return [];
    const { stealth } = mindOf(play.game, other.id);
    const ruling = judgeListening(stage, stanceIn(stage, listener), stanceIn(stage, other), stealth);
    const clue = ruling.possible && clueFrom(play, listener, other, ruling, tried.total);
    return clue ? [{ other, clue }] : [];
  });
  if (findings.length === 0) tellOwnSide(play, "listen", listener, "hearsNothing");
  giveClues(play, listener, findings);
}

/** A square within arm's length: next to the creature, or with `own` also under it. */
function squareAtHand(play: Play, creature: Creature, place: Place, path: Path, own = false): Block {
  const { board } = play.scene;
  const cells = board.space.cells;
  const square = squareNamed(board, place, path);
  const gap = stepsBetween(cells, cells.blockAt(creature.at, creature.size), square);
  if (!play.overrule && (gap > 1 || (gap === 0 && !own)))
    forbid(board, "notNextTo", { who: creature.name, place: describePlace(board, cells.centreOf(square)) });
  return square;
}

/** Reaches into a square, and learns its ground, or else what bars the way. Gives the part that it felt. */
function reachInto(play: Play, creature: Creature, square: Block, searches = false): Region | undefined {
  const { board, terrain } = play.scene;
  const cells = board.space.cells;
  const middle = cells.centreOf(square);
  const away = (point: Point): number => distanceBetween(point, middle);
  const [hand] = board.space.footprintOf(creature).centres.toSorted((a, b) => away(a) - away(b));
  const bars = (edge: number): boolean => barsMovement(pieceOfEdge(terrain, edge).kind);
  if (away(hand) > 0 && feelAlong(play, creature, hand, middle, bars)) return undefined;
  return touch(play, creature, middle, ringOf(cells, square), searches);
}

export function grope(play: Play, groper: Creature, action: Action<"grope">): void {
  const stage = withoutHidden(play.scene);
  const { board } = stage;
  insist(play, groper, "grope");
  const squares = action.squares.map((place, i) => squareAtHand(play, groper, place, ["squares", i]));
  if (stepsBetween(board.space.cells, squares[0], squares[1]) !== 1) forbid(board, "notAdjacent");
  const weapon = groper.weapons.find(({ kind }) => kind === "melee") ?? bareHands(board);
  const { attack, miss } = blowRequests(board, weapon);
  askFor(play, [attack, miss]);
  spend(play, groper.id, { standard: true });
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

/** A deliberate search finds what is hidden in a square with no check. */
export function search(play: Play, searcher: Creature, action: Action<"search">): void {
  const { board, terrain } = play.scene;
  insist(play, searcher, "search");
  const square = squareAtHand(play, searcher, action.square, ["square"], true);
  const cells = board.space.cells;
  spend(play, searcher.id, { standard: true });
  deed.tellWitnesses(play, "search", searcher, "searches", { place: describePlace(board, cells.centreOf(square)) });
  const felt = reachInto(play, searcher, square, true);
  const isFelt = (patch: Patch): boolean => felt !== undefined && regionEnters(felt, ringsOf(patch));
  const found = layers.endangers(terrain).items.find(({ effect, area }) => effect.hidden && area.patches.some(isFelt));
  if (!found) {
    tellOwnSide(play, "search", searcher, "findsNothing");
    return;
  }
  const naming = (piece: string) => ({ ...entryFor(play, "search", searcher, "finds", { piece }), success: true });
  tell(play, naming(nameOfPiece(found.piece)), [[knowerOf(searcher)], naming(publicName(board, found.piece))]);
}
