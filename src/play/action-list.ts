// Every action. docs/encounters.md says what each does.
import * as z from "zod/mini";
import type { CreatureAction, TableAction } from "./action-definition.ts";
import { attackAction } from "./actions/attack.ts";
import { buryAction } from "./actions/bury.ts";
import { castAction } from "./actions/cast.ts";
import { chargeAction } from "./actions/charge.ts";
import { checkAction } from "./actions/check.ts";
import { dashAction } from "./actions/dash.ts";
import { diceAction } from "./actions/dice.ts";
import { diveAction } from "./actions/dive.ts";
import { doorAction } from "./actions/door.ts";
import { dropProneAction } from "./actions/drop-prone.ts";
import { editAction } from "./actions/edit.ts";
import { endEncounterAction } from "./actions/end-encounter.ts";
import { endTurnAction } from "./actions/end-turn.ts";
import { gropeAction } from "./actions/grope.ts";
import { hideAction } from "./actions/hide.ts";
import { joinAction } from "./actions/join.ts";
import { lightAction } from "./actions/light.ts";
import { listenAction } from "./actions/listen.ts";
import { moveAction } from "./actions/move.ts";
import { moveSilentlyAction } from "./actions/move-silently.ts";
import { opportunityAction } from "./actions/opportunity.ts";
import { pauseAction } from "./actions/pause.ts";
import { placeAction } from "./actions/place.ts";
import { pointOutAction } from "./actions/point-out.ts";
import { readyAction } from "./actions/ready.ts";
import { removeAction } from "./actions/remove.ts";
import { reorderAction } from "./actions/reorder.ts";
import { revealAction } from "./actions/reveal.ts";
import { ruleAction } from "./actions/rule.ts";
import { rulingsOnlyAction } from "./actions/rulings-only.ts";
import { searchAction } from "./actions/search.ts";
import { seekAction } from "./actions/seek.ts";
import { spendAction } from "./actions/spend.ts";
import { standStillAction } from "./actions/stand-still.ts";
import { standUpAction } from "./actions/stand-up.ts";
import { startDeploymentAction } from "./actions/start-deployment.ts";
import { startEncounterAction } from "./actions/start-encounter.ts";
import { surfaceAction } from "./actions/surface.ts";
import { takeBackAction } from "./actions/take-back.ts";
import { unattendedAction } from "./actions/unattended.ts";

/** In the order of their offers. */
const ACTIONS = [
  moveAction,
  takeBackAction,
  chargeAction,
  attackAction,
  opportunityAction,
  castAction,
  dashAction,
  spendAction,
  listenAction,
  gropeAction,
  searchAction,
  seekAction,
  pointOutAction,
  checkAction,
  hideAction,
  moveSilentlyAction,
  standStillAction,
  dropProneAction,
  standUpAction,
  buryAction,
  diveAction,
  surfaceAction,
  doorAction,
  lightAction,
  placeAction,
  removeAction,
  endTurnAction,
  readyAction,
  editAction,
  startDeploymentAction,
  startEncounterAction,
  joinAction,
  reorderAction,
  endEncounterAction,
  pauseAction,
  unattendedAction,
  diceAction,
  rulingsOnlyAction,
  ruleAction,
  revealAction,
] as const;

type SchemasOf<SceneList> = {
  -readonly [At in keyof SceneList]: SceneList[At] extends { schema: infer Schema } ? Schema : never;
};

export const actionSchema = z.discriminatedUnion(
  "do",
  ACTIONS.map(({ schema }) => schema) as unknown as SchemasOf<typeof ACTIONS>,
);

export type ActionName = z.infer<typeof actionSchema>["do"];
export type Action<Name extends ActionName = ActionName> = Extract<z.infer<typeof actionSchema>, { do: Name }>;

export const DEFINITIONS: ReadonlyMap<string, CreatureAction | TableAction> = new Map(
  ACTIONS.map((action) => [action.schema.shape.do.def.values[0], action]),
);
