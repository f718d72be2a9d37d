import { type Board, lengthInUnits } from "../../scene/board.ts";
import type { Piece } from "../../scene/pieces.ts";
import { describeLength } from "../../scene/units.ts";
import { type SentenceName, say } from "../reasons.ts";
import type { AnswerPlace, PlaceWriter } from "./answer-places.ts";
import { startOf } from "./mover.ts";
import { positionAfter, priceOf, type Step, type StepEvent, stepCostOf } from "./step.ts";
import type { Walk } from "./walk.ts";

/** A run of one kind of ground, or one thing paid for on the way. */
export interface Leg {
  readonly paidFor: "ground" | "flight" | "obstacle" | "uphill" | "cliff" | "stairs" | "standing";
  /** Where the creature is once this is paid. */
  readonly to: AnswerPlace;
  readonly length: number;
  readonly cost: number;
  /** "15 ft of marsh ×2", "hedge +15 ft". */
  readonly text: string;
  /** The id of the piece responsible. */
  readonly source?: string;
}

export const spoken = ({ unit }: Board, squares: number): string => describeLength(squares, unit);

type Surcharge = Extract<StepEvent, { cost: number }>;
const SURCHARGE_PHRASES = {
  standing: "legStanding",
  obstacle: "legObstacle",
  uphill: "legUphill",
  cliff: "legCliff",
  stairs: "legStairs",
} as const satisfies Record<Surcharge["kind"], SentenceName>;

function legOf(
  board: Board,
  paidFor: Leg["paidFor"],
  to: AnswerPlace,
  [length, cost]: readonly [number, number],
  text: string,
  piece?: Piece,
): Leg {
  const leg = {
    paidFor,
    to,
    length: lengthInUnits(board, length),
    cost: lengthInUnits(board, cost),
    text,
  };
  return piece?.id === undefined ? leg : { ...leg, source: piece.id };
}

/** `last` ends a run of `count` steps over the same ground. */
function groundLeg(board: Board, last: Step, to: AnswerPlace, length: number, count: number): Leg {
  const {
    flown,
    terrainCost: { going, multiplier },
    blindFactor,
  } = last;
  const cost = length * multiplier + count * (going?.perStep ?? 0);
  const words = {
    length: spoken(board, length),
    terrain: going?.piece.kind.name,
    multiplier,
    extra: spoken(board, cost - length),
  };
  const phrase = say(board, flown ? "legFlown" : going ? "legSlow" : "legOpen", words).text;
  const text = blindFactor > 1 ? say(board, "legBlinded", { leg: phrase, multiplier: blindFactor }).text : phrase;
  return legOf(board, flown ? "flight" : "ground", to, [length, cost * blindFactor], text, going?.piece);
}

function surchargeLeg(board: Board, { blindFactor }: Step, to: AnswerPlace, event: Surcharge): Leg {
  const cost = priceOf(stepCostOf(undefined, [event]), 0, blindFactor);
  const piece = event.kind === "standing" ? undefined : event.piece;
  const { text } = say(board, SURCHARGE_PHRASES[event.kind], { cost: spoken(board, cost), terrain: piece?.kind.name });
  return legOf(board, event.kind, to, [event.kind === "stairs" ? Math.abs(event.rise) : 0, cost], text, piece);
}

export function legsOf({ mover, steps }: Walk, write: PlaceWriter): Leg[] {
  const { board } = mover.scene;
  const legs: Leg[] = [];
  let length = 0;
  let count = 0;
  steps.forEach((step, i) => {
    for (const event of step.terrainCost.events) {
      const paidAfter = event.kind === "stairs" ? step : steps[i - 1];
      if ("cost" in event)
        legs.push(surchargeLeg(board, step, write(paidAfter ? positionAfter(paidAfter) : startOf(mover)), event));
    }
    if (step.terrainCost.events[0] && step.terrainCost.events.some(({ kind }) => kind === "stairs")) return;
    length += step.length;
    count++;
    const next = steps[i + 1];
    const runsOn =
      next?.terrainCost.going?.effect === step.terrainCost.going?.effect &&
      next?.blindFactor === step.blindFactor &&
      next.flown === step.flown &&
      next.terrainCost.climbing + next.terrainCost.fixed === (next.terrainCost.going?.perStep ?? 0);
    if (runsOn || length === 0) return;
    legs.push(groundLeg(board, step, write(positionAfter(step)), length, count));
    length = count = 0;
  });
  return legs;
}
