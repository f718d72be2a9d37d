import * as z from "zod/mini";
import { distanceBetween } from "../../geometry/point.ts";
import type { Creature } from "../../scene/creatures.ts";
import { reviseScene } from "../../scene/scene.ts";
import type { LightData } from "../../scene/schema.ts";
import { type CreatureAction, creatureSchema, idSchema, type OfferDefinition } from "../action-definition.ts";
import {
  fixtureNamed,
  fixturesAtHand,
  idsOfThose,
  isAtHeight,
  isUnwalled,
  SAME_PLACE,
  spanOfLight,
  workedByMaster,
} from "../doors-and-lights.ts";
import { type Draft, tell, witnessesOf } from "../draft.ts";
import { GAME_MASTER } from "../game.ts";
import { changeCreature, setScene } from "../knowledge.ts";
import { feelAround } from "../memory/explore.ts";
import { phrase } from "../phrases.ts";
import { ON_TURN } from "../preconditions.ts";
import { forbid } from "../refusal.ts";
import { entryFor, tellOwnSide } from "../reports.ts";

const schema = creatureSchema("light", { who: z.optional(idSchema), light: z.optional(idSchema), lit: z.boolean() });

function setLit(draft: Draft, light: LightData, lit: boolean): void {
  const lights = draft.scene.data.lights.map((old) => (old === light ? { ...light, lit } : old));
  setScene(draft, reviseScene(draft.scene, { lights }));
}

function performWithoutCreature(draft: Draft, { light: id, lit }: z.infer<typeof schema>): void {
  const { board, lights } = draft.scene;
  const { data } = workedByMaster(draft, lights, "light", id);
  tell(draft, { kind: "light", text: phrase(board, lit ? "lights" : "douses", { who: phrase(board, "theMaster") }) });
  setLit(draft, data, lit);
}

/** Without `light`, or with the creature's own id, it is the light that the creature carries. */
function perform(draft: Draft, creature: Creature, { light: id, lit }: z.infer<typeof schema>): void {
  const { board, lights } = draft.scene;
  const said = lit ? "lights" : "douses";
  const before = witnessesOf(draft, creature);
  const already = lit ? "alreadyLit" : "alreadyOut";
  if (id === undefined || id === creature.id) {
    const carried = creature.data.light ?? forbid(board, "noLight");
    if (creature.light?.lit === lit) forbid(board, already);
    changeCreature(draft, creature, { light: { ...carried, lit } });
  } else {
    const { at, on } = fixtureNamed(draft, creature, "lights", id);
    if (on === lit) forbid(board, already);
    const reached = isUnwalled(draft, creature, at);
    const isThere = (each: (typeof lights)[number]): boolean =>
      draft.actor === GAME_MASTER
        ? each.id === id
        : distanceBetween(each.at, at) <= SAME_PLACE &&
          each.lit === on &&
          isAtHeight(draft.scene, creature, spanOfLight(each));
    const found = reached ? lights.find(isThere) : undefined;
    if (found) setLit(draft, found.data, lit);
    if (reached) feelAround(draft, creature, at);
    if (!found) {
      tellOwnSide(draft, "light", creature, "notAsRemembered");
      return;
    }
  }
  tell(draft, entryFor(draft, "light", creature, said), [[...new Set([...before, ...witnessesOf(draft, creature)])]]);
}

const offerTo = (lit: boolean): OfferDefinition => ({
  requires: ON_TURN,
  aim: { picks: "light", prompt: "chooseLight" },
  sends: { lit },
  choices(situation) {
    const { id, light } = situation.creature;
    return [...(light?.lit === !lit ? [id] : []), ...idsOfThose(fixturesAtHand(situation).lights, !lit)];
  },
  whenNone: lit ? "nothingToLight" : "nothingToDouse",
});

export const lightAction: CreatureAction<typeof schema> = {
  schema,
  offers: { light: offerTo(true), douse: offerTo(false) },
  offerFor: ({ lit }) => (lit ? "light" : "douse"),
  performWithoutCreature,
  perform,
};
