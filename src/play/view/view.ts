// What a seat is sent. Places and lengths are in the scene's unit.

import type { Ring } from "../../geometry/point.ts";
import type { PossibleStrike } from "../../referee/combat/strike.ts";
import type { Concealment, Cover, Detection, Pace } from "../../rules/terms.ts";
import type { Scene } from "../../scene/scene.ts";
import type { CreatureData } from "../../scene/schema.ts";
import type { ActionName } from "../action-list.ts";
import type { Amounts, Encounter, Opportunity, PairRuling, Whereabouts } from "../game.ts";
import type { Tiled } from "../memory/lattice.ts";
import type { RefusalCode } from "../refusal.ts";

/**
 * Which squares are known: the grid's cells, or on a gridless table imagined ones. Each list has a string a row and a
 * character a square. A row stops at its last square that is not `0`. Read them with `squareAt`.
 */
export interface Squares {
  /** A square's side. */
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
  /** `1` where the ground has been perceived or touched. */
  readonly explored: readonly string[];
  /** What the seat's sides perceive now: `1` partly concealed, `2` clear. */
  readonly inView: readonly string[];
}

/** Rings, filled even-odd, for each of the map's tiles that has any: by row, and then by column. */
export type Outlines = Tiled<readonly Ring[]>;

/** What a seat's map shows, to within a tenth of a square. Each takes in what is seen of solid things. */
export interface Fog {
  /** All that has been perceived or touched. */
  readonly explored: Outlines;
  /** What the seat's sides perceive now, at least partly. */
  readonly perceived: Outlines;
  /** What they perceive with no concealment. */
  readonly clear: Outlines;
}

/** How much of one level a seat knows. */
export interface ExploredLevel {
  readonly squares: Squares;
  readonly fog: Fog;
}

/** Something known of a creature that is not perceived. `by` is the creature that knows it. */
export type Mark = { readonly by: string; readonly round?: number } & Whereabouts;

/**
 * The name of one of the packs' actions, or of a way to take it: `attack` names a creature, `attack-square` a cell and
 * `attack-wild` neither; `door` is `open-door` and `close-door`; `light` is also `douse`.
 */
export type OfferName = string;

/** What must be chosen before an offer is sent. With none of `picks`, `cells` and `final`, a press takes it. */
export interface OfferAim {
  /** The action, without `who` and what is chosen. */
  readonly action: { readonly do: ActionName; readonly as?: string };
  readonly prompt?: string | undefined;
  /** A `creature`, a `door` or a `light` is one of the offer's `choices`. */
  readonly picks?: "way" | "place" | "creature" | "door" | "light" | "depth" | "skill";
  /** How many cells it takes, if not a creature. Two must be neighbours. */
  readonly cells?: 1 | 2;
  /** Its cells must be `beside` the creature, or may also be `under` it. */
  readonly reach?: "beside" | "under";
  /** The weapons that it may use: see `weaponsFor`. */
  readonly weapons?: "wielded" | "melee" | "cast";
  /** A creature without weapons has a stand-in for a ranged one too. */
  readonly rulingsOnly?: true;
  /** What tells its targets apart: see `previewTarget`. */
  readonly rated?: "odds" | "approach";
  /** A seat cannot undo it. */
  readonly final?: true;
  readonly endsTurn?: true;
  /** It belongs to running a table, so there is nothing in it to overrule. */
  readonly ofTable?: true | undefined;
}

/** A button. */
export interface Offer {
  readonly name: OfferName;
  readonly label: string;
  /** Why it cannot be taken now. Absent when it can. */
  readonly unavailable?: string;
  /** The code of that refusal. */
  readonly code?: RefusalCode;
  /** What is at hand, by id: the doors, the fixed lights, or the targets. The creature's own id is its carried light. */
  readonly choices?: readonly string[];
  /** It is worth a button of its own just now. The lowest comes first. */
  readonly bar?: number;
  /** It is seldom wanted here, even if it can be taken. */
  readonly seldom?: true;
}

/** How a creature has moved this turn. All are absent while it is in no encounter. */
export interface TurnSoFar {
  /** Give these two to `move`, `route` and `reach` for a preview of the rest of its turn. */
  readonly spent?: { readonly cost: number; readonly diagonals: number };
  readonly pace?: Pace | undefined;
  /** It has had the bonus for a descent. */
  readonly descended?: true;
  readonly left?: { readonly budgets: Amounts };
}

/** A creature that the actor runs. */
export interface Control extends TurnSoFar {
  readonly id: string;
  /** No sense of its own perceives its own square. */
  readonly blinded: boolean;
  readonly hazards: readonly string[];
  /**
   * It has hidden, and has not attacked or cast since. Only for the game master does it end once every foe has found
   * it.
   */
  readonly hiding: boolean;
  /** Its Move silently check still counts, however it fell. */
  readonly sneaking: boolean;
  /** Whether it may act now. Outside an encounter, anyone standing may. */
  readonly onTurn: boolean;
  /** In an encounter: the movement left at each pace, what is left of each budget, and whether any of `standard` is. */
  readonly left?: {
    readonly movement: Readonly<Record<Pace, number>>;
    readonly budgets: Amounts;
    readonly standard: boolean;
    /** How many more attacks the action that it has paid for holds. Absent when none. */
    readonly attacks?: number;
  };
  /** How many attacks it has made this turn. Absent when none. */
  readonly attacks?: number;
  /** Every action, always in the same order. */
  readonly offers: readonly Offer[];
}

/** The numbers of an attack, against a foe taken to have the usual Armor Class and senses. */
export type Odds = { readonly weapon: string } & (
  | Omit<PossibleStrike, "reasons" | "summary">
  | { readonly possible: false }
);

/** How one of the seat's creatures perceives another creature, judged on the true scene. `rulingOn` adds the reasons. */
export interface Sighting {
  readonly from: string;
  readonly to: string;
  readonly distance: number;
  readonly blocked: boolean;
  readonly lineOfEffect: boolean;
  readonly exposed: number;
  readonly concealment: Concealment;
  readonly sense: string | null;
  readonly cover: Cover;
  /** The odds take `from` to be hidden from `to`. */
  readonly unseen?: true;
  readonly attacks: readonly Odds[];
}

export interface TurnView {
  /** A creature's id, or a side's name. */
  readonly of: string;
  readonly name: string;
  readonly side: string;
  /** Only for the actor's own sides. */
  readonly initiative?: number;
  readonly current: boolean;
}

export interface EncounterView {
  readonly turns: Encounter["turns"];
  readonly round: number;
  /** Without those that the seat does not perceive. */
  readonly order: readonly TurnView[];
  /** It is the turn of nobody in `order`. */
  readonly waiting: boolean;
  /** Of the actor's own sides: those whose turn it is that have ended theirs, and those that take no part. */
  readonly finished: readonly string[];
  readonly bystanders: readonly string[];
  /** Attacks of opportunity that the actor's creatures may take. */
  readonly openings: readonly Pick<Opportunity, "who" | "target" | "at">[];
}

/** While models are set out. */
export interface DeploymentView {
  /** The sides that deploy, and those that are ready. */
  readonly sides: readonly string[];
  readonly ready: readonly string[];
  /** The creatures of the actor's own sides whose seats have yet to say that they are ready. */
  readonly waitingFor: readonly string[];
}

export interface PairDetection {
  readonly from: string;
  readonly to: string;
  readonly state: Detection;
}

export interface View {
  /**
   * The scene as the actor knows it. `sceneOf(view, viewBefore)` compiles it. A seat's `levels` are those that it knows
   * of, lowest first. One whose ground it has seen has its true id, and its name and masked `picture`; any other has only
   * an elevation and a bookkeeping id. Marks and the seat's actions name levels in the same way.
   */
  readonly scene: Scene["data"];
  /** The sides whose knowledge this is; for the game master, all. */
  readonly sides: readonly string[];
  readonly paused: boolean;
  /** Actions ask for their rolls. */
  readonly typedDice: boolean;
  /** No budget is enforced, and no attack is rolled. */
  readonly rulingsOnly: boolean;
  /** The game master's word on pairs. A seat has only that on how its own creatures have foes that they perceive. */
  readonly pairRulings: readonly PairRuling[];
  readonly deployment?: DeploymentView;
  readonly encounter?: EncounterView;
  /** Of the first level in `scene`. Absent for the game master, who knows all the ground. */
  readonly squares?: Squares;
  /** Absent for the game master too. */
  readonly fog?: Fog;
  /** The same two for each further level in `scene`, if it has any. Read any level's with `exploredOn`. */
  readonly upperLevels?: readonly (ExploredLevel & { readonly id: string })[];
  readonly marks: readonly Mark[];
  /**
   * Under a system with `stealth`: how each of the actor's sides' creatures has each foe in `scene`, but for the
   * unnoticed. Read it with `detectionIn`. A foe that is not in `scene` is at most a mark.
   */
  readonly detections?: readonly PairDetection[];
  /** The creatures in `scene` that are out of the fight. */
  readonly down: readonly string[];
  readonly controls: readonly Control[];
  /** By the name of each offer. */
  readonly aims: Readonly<Record<OfferName, OfferAim>>;
  /** Empty for the game master, who can ask the referee. */
  readonly sightings: readonly Sighting[];
}

/** What a seat knows of the level of its scene with this id, by default the first. Nothing for the game master. */
export function exploredOn(
  { squares, fog, upperLevels }: Pick<View, "squares" | "fog" | "upperLevels">,
  level?: string,
): ExploredLevel | undefined {
  return upperLevels?.find(({ id }) => id === level) ?? (squares && fog && { squares, fog });
}

export function detectionIn({ detections = [] }: View, from: string, to: string): Detection {
  return detections.find((pair) => pair.from === from && pair.to === to)?.state ?? "unnoticed";
}

export type SquareState = "unknown" | "remembered" | "partial" | "clear";

export function squareAt({ explored, inView }: Squares, column: number, row: number): SquareState {
  const now = inView[row]?.[column];
  if (now === "1" || now === "2") return now === "2" ? "clear" : "partial";
  return explored[row]?.[column] === "1" ? "remembered" : "unknown";
}

/** The creatures that a view shows only where they were last seen. */
export const lastSeenIn = ({ marks }: View): CreatureData[] =>
  marks.flatMap((mark) => (mark.kind === "last-seen" ? mark.creature : []));
