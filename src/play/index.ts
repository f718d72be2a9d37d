export { act, type GameOptions, type Outcome, startGame } from "./act.ts";
export { type Action, type ActionName, actionSchema } from "./actions/schema.ts";
export { type EventKind, eventsFor, type GameEvent, type LogEntry, type Roll, type RollRequest } from "./events.ts";
export { type Actor, GAME_MASTER, GAME_VERSION, type Game, type Seat, sceneOf } from "./game.ts";
export type { Refusal, RefusalCode } from "./refusal.ts";
export { sidesOf } from "./seats.ts";
export { type StoredGame, upgradeGame } from "./upgrade.ts";
export type { Attack, Ruling } from "./view/ruling.ts";
export { rulingOn } from "./view/sightings.ts";
export {
  type Control,
  type DeploymentView,
  type EncounterView,
  type Fog,
  type Mark,
  type Odds,
  type Offer,
  type OfferName,
  type Outlines,
  type Sighting,
  type SquareState,
  type Squares,
  squareAt,
  type TurnView,
  type View,
} from "./view/view.ts";
export { viewOf } from "./view/view-of.ts";
