import { EPSILON, type Point, pointAlong } from "../../geometry/point.ts";
import { judgeListening, type PossibleListening } from "../../referee/combat/listen.ts";
import { inUnits } from "../../scene/board.ts";
import type { Creature } from "../../scene/creatures.ts";
import { liftOf } from "../../scene/levels.ts";
import { directionOf, shifted, type Tiling } from "../../scene/space/tiling.ts";
import { type CreatureAction, creatureSchema, isInPlay, isSeeking } from "../action-definition.ts";
import { askFor, checkRequest, drawLot } from "../dice.ts";
import type { Draft } from "../draft.ts";
import { type NewClue, setClue } from "../knowledge.ts";
import { ON_TURN, type Precondition, unlisted } from "../preconditions.ts";
import { refuseWith } from "../refusal.ts";
import { directionTo, entryFor, giveClues, pinpointOf, rollSkill, tellOwnSide, tellSkillRoll } from "../reports.ts";
import { creatureStateOf, isDown, stanceIn, withoutHidden } from "../seats.ts";

const schema = creatureSchema("listen", {});

/** The lines that cells lie in, as axial steps: two on squares and three on hexes. */
function axesOf({ steps, firstDiagonal }: Tiling): Point[] {
  const forwards = steps.slice(0, firstDiagonal).filter(([x, y]) => x > 0 || (x === 0 && y > 0));
  return forwards.sort((a, b) => Math.abs(a[1]) - Math.abs(b[1]) || a[0] - b[0]);
}

/** A block of cells in which the other's is equally likely to be any one. On hexes it is a parallelogram. */
function hintOf(draft: Draft, listener: Creature, other: Creature, size: Record<"across" | "along", number>): NewClue {
  const { board } = draft.scene;
  const { cells } = board.space;
  const block = cells.blockAt(other.at, other.size);
  const lot = (purpose: string, count: number): number =>
    drawLot(draft, listener.id, `${purpose} ${block.column},${block.row}`, count);
  const occupied = cells.cellsOf(block);
  const heard = occupied[lot("cell", occupied.length)];
  const alignment = (axis: Point): number => {
    const [from, to] = [cells.centreOf(heard), cells.centreOf(shifted(cells, heard, ...axis))];
    return Math.abs(
      (to[0] - from[0]) * (other.at[0] - listener.at[0]) + (to[1] - from[1]) * (other.at[1] - listener.at[1]),
    );
  };
  const axes = axesOf(cells);
  const ranked = axes.toSorted((a, b) =>
    Math.abs(alignment(b) - alignment(a)) > EPSILON ? alignment(b) - alignment(a) : 0,
  );
  const [first, second] = axes.filter((axis) => axis === ranked[0] || axis === ranked.at(-1));
  const [width, height] = first === ranked[0] ? [size.along, size.across] : [size.across, size.along];
  const [left, top] = [lot("left", width), lot("top", height)];
  const hinted = Array.from({ length: width * height }, (_, i) => {
    const [a, b] = [(i % width) - left, Math.floor(i / width) - top];
    return shifted(cells, heard, a * first[0] + b * second[0], a * first[1] + b * second[1]);
  });
  const middle = pointAlong(cells.centreOf(hinted[0]), cells.centreOf(hinted[hinted.length - 1]), 0.5);
  return {
    kind: "hint",
    squares: hinted.filter(cells.holds).map((cell) => inUnits(board, cells.centreOf(cell))),
    from: inUnits(board, listener.at),
    direction: directionOf(cells, listener.at, middle),
  };
}

const hasRules: Precondition = ({ unhidden: { board }, creature }) =>
  board.rules.listening ? undefined : unlisted(board, "listen", creature.name);

/** Nothing for one that is less than a cell higher or lower. */
function bearingOf({ scene }: Draft, listener: Creature, other: Creature): "hearsAbove" | "hearsBelow" | undefined {
  const rise = liftOf(other) - liftOf(listener);
  if (Math.abs(rise) < scene.board.space.cells.cell - EPSILON) return undefined;
  return rise > 0 ? "hearsAbove" : "hearsBelow";
}

function clueFrom(
  draft: Draft,
  listener: Creature,
  other: Creature,
  ruling: PossibleListening,
  total: number,
): NewClue | undefined {
  if (!(draft.succeeds ?? total >= ruling.dc)) return undefined;
  if (total >= ruling.pinpointDc || ruling.squares === 1) return pinpointOf(draft, other);
  // A hint's squares lie at the listener's height.
  return ruling.block && !bearingOf(draft, listener, other)
    ? hintOf(draft, listener, other, ruling.block)
    : directionTo(draft, listener, other.at);
}

function perform(draft: Draft, listener: Creature): void {
  const unhidden = withoutHidden(draft.scene);
  const { board } = unhidden;
  const { skill } = board.rules.listening ?? refuseWith(unlisted(board, "listen", listener.name));
  const request = checkRequest(board, skill);
  askFor(draft, [request]);
  const tried = rollSkill(draft, listener, skill, request);
  if (tried) tellSkillRoll(draft, entryFor(draft, "listen", listener, "listens", tried.words), listener, tried);

  const { perceives, clues } = creatureStateOf(draft.game, listener.id);
  for (const [id, { kind }] of Object.entries(clues))
    if (kind === "hint" || kind === "direction") setClue(draft, listener, id, undefined);
  const findings = unhidden.creatures.flatMap((other) => {
    if (!tried || other.side === listener.side || perceives.includes(other.id) || isDown(other)) return [];
    const { stealth } = creatureStateOf(draft.game, other.id);
    const ruling = judgeListening(unhidden, stanceIn(unhidden, listener), stanceIn(unhidden, other), stealth);
    const clue = ruling.possible && clueFrom(draft, listener, other, ruling, tried.total);
    return clue ? [{ other, clue }] : [];
  });
  if (findings.length === 0) tellOwnSide(draft, "listen", listener, "hearsNothing");
  giveClues(draft, listener, findings);
  for (const name of ["hearsAbove", "hearsBelow"] as const)
    if (findings.some(({ other }) => bearingOf(draft, listener, other) === name))
      tellOwnSide(draft, "listen", listener, name);
}

export const listenAction: CreatureAction<typeof schema> = {
  schema,
  offers: {
    listen: {
      requires: [hasRules, ...ON_TURN],
      bar: (context) => (isSeeking(context) || (context.blinded && isInPlay(context))) && 1,
    },
  },
  quiet: true,
  perform,
};
