import "./systems/preloaded.ts";

export type { Point } from "./geometry/point.ts";
export { type AnswerTo, ask, type Question, type QuestionName } from "./referee/ask.ts";
export { type AttackAnswer, type AttackQuestion, attack } from "./referee/combat/attack.ts";
export { type CheckAnswer, type CheckQuestion, check } from "./referee/combat/check.ts";
export { type ListenAnswer, type ListenQuestion, listen } from "./referee/combat/listen.ts";
export { type StatusAnswer, type StatusQuestion, status } from "./referee/combat/status.ts";
export type { Check } from "./referee/movement/account.ts";
export { type AnswerPlace, pointOfPlace } from "./referee/movement/answer-places.ts";
export {
  type CoveredAnswer,
  type CoveredQuestion,
  type CoveredRoutes,
  coveredRoute,
  type WatchedRoute,
} from "./referee/movement/covered-route.ts";
export type { Leg } from "./referee/movement/legs.ts";
export { type MoveAnswer, type MoveQuestion, move } from "./referee/movement/move.ts";
export type { MoverQuestion, Spent } from "./referee/movement/mover.ts";
export {
  type ReachAnswer,
  type ReachedArea,
  type ReachedCell,
  type ReachQuestion,
  reach,
} from "./referee/movement/reach.ts";
export { type FoundRoute, type RouteAnswer, type RouteQuestion, route, type Turns } from "./referee/movement/route.ts";
export { type VantageAnswer, type VantagePlace, type VantageQuestion, vantage } from "./referee/movement/vantage.ts";
export { type Answer, percent, type Reason, signed, skillTitle } from "./referee/reasons.ts";
export { blindersOf } from "./referee/sight/blinded.ts";
export { type ExposureAnswer, type ExposureQuestion, exposure, heatOf } from "./referee/sight/exposure.ts";
export { type FieldLayer, type FieldOfView, type FieldQuestion, fieldOfView } from "./referee/sight/field.ts";
export { isClear } from "./referee/sight/is-clear.ts";
export { type LookAnswer, type LookQuestion, look } from "./referee/sight/look.ts";
export { viewFrom } from "./referee/sight/view.ts";
export { creatureNamed, subjectOf } from "./referee/stance.ts";
export { type Fault, InputError } from "./rules/faults.ts";
export type { Pack } from "./rules/pack.ts";
export type { Concealment, Cover, Pace } from "./rules/terms.ts";
export { LIMITS } from "./scene/limits.ts";
export { checkPicture } from "./scene/picture.ts";
export { createScene, reviseScene, type Scene } from "./scene/scene.ts";
export type {
  CreatureData,
  FlatPlace,
  LevelData,
  LightData,
  PieceData,
  Place,
  PlaceWithHeight,
  SceneData,
  WeaponData,
} from "./scene/schema.ts";
