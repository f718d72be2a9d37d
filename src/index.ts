export type { Point } from "./geometry/point.ts";
export type { Answer, Reason } from "./referee/reasons.ts";
export { isClear } from "./referee/sight/clear.ts";
export { type Fault, InputError } from "./rules/faults.ts";
export type { Pack } from "./rules/pack.ts";
export type { Concealment, Cover, Pace } from "./rules/terms.ts";
export { createScene, reviseScene, type Scene } from "./scene/scene.ts";
export type { CreatureData, LightData, PieceData, Place, SceneData, WeaponData } from "./scene/schema.ts";
