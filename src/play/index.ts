import "../systems/preloaded.ts";

export type { Detection } from "../rules/terms.ts";
export { act, type GameOptions, type Outcome, startGame } from "./act.ts";
export { type Action, type ActionName, actionSchema } from "./action-list.ts";
export { applyEdit } from "./actions/edit.ts";
export { rollsToHit, weaponsFor, weaponsOf } from "./combat/weapons.ts";
export type { SceneEdit } from "./edit.ts";
export {
  type EventKind,
  eventsFor,
  type GameEvent,
  type LogEntry,
  type LoggedPlace,
  type Roll,
  type RollRequest,
} from "./events.ts";
export {
  type Actor,
  GAME_MASTER,
  GAME_VERSION,
  type Game,
  type PairRuling,
  type Seat,
  sceneOf,
} from "./game.ts";
export { knownScene } from "./known-to-actor.ts";
export { placeFor, positionOn } from "./places.ts";
export { isSamePosition, positionOfMark } from "./positions.ts";
export { cellsAtHand } from "./reach-by-hand.ts";
export type { Refusal, RefusalCode } from "./refusal.ts";
export { creatureStateOf, sidesOf } from "./seats.ts";
export { fightersIn, isOnTurn } from "./turns.ts";
export { type StoredGame, upgradeGame, VersionError } from "./upgrade.ts";
export { type AimChoice, aimedAction, choicesFor, previewTarget } from "./view/aiming.ts";
export { previewCheck } from "./view/checks.ts";
export { fogNear, ringsOfFog, unknownGroundIn } from "./view/fog.ts";
export { describeAltitude, goalOn, heightsAt, landingOf, levelsByStairs, previewJump } from "./view/heights.ts";
export { isUnseenLevel } from "./view/known-levels.ts";
export { doorInTheWay, isDoorAt, previewOpenings } from "./view/on-the-way.ts";
export {
  moverQuestion,
  type Previewing,
  previewReach,
  previewStrides,
  previewVantage,
  whyNotMove,
  whyNotPlace,
  whyStuck,
  whyUnavailable,
} from "./view/previews.ts";
export type { Attack, Ruling } from "./view/ruling.ts";
export {
  type Foes,
  foesAsOneSide,
  previewField,
  rulingBetween,
  sensesInDarkness,
  unperceivedBy,
  type Viewing,
} from "./view/sight-previews.ts";
export { rulingOn } from "./view/sightings.ts";
export { attacksOnSquare } from "./view/square-attacks.ts";
export {
  type Control,
  type DeploymentView,
  detectionIn,
  type EncounterView,
  type ExploredLevel,
  exploredOn,
  type Fog,
  lastSeenIn,
  type Mark,
  type Odds,
  type Offer,
  type OfferAim,
  type OfferName,
  type Outlines,
  type PairDetection,
  type Sighting,
  type SquareState,
  type Squares,
  squareAt,
  type TurnView,
  type View,
} from "./view/view.ts";
export { viewOf } from "./view/view-of.ts";
