import * as z from "zod/mini";
import { distanceBetween } from "../../geometry/point.ts";
import type { Creature } from "../../scene/creatures.ts";
import { reviseScene } from "../../scene/scene.ts";
import type { LightData } from "../../scene/schema.ts";
import { type CreatureAction, creatureSchema, idSchema, type OfferDefinition } from "../action-definition.ts";
import {
  fittingNamed,
  fittingsAtHand,
  idsOfThose,
  isUnwalled,
  SAME_PLACE,
  workedByMaster,
} from "../doors-and-lights.ts";
import { GAME_MASTER } from "../game.ts";
import { feelAround } from "../memory/explore.ts";
import { changeCreature, setScene } from "../notice.ts";
import { type Play, tell, witnessesOf } from "../play.ts";
import { ON_TURN } from "../preconditions.ts";
import { forbid } from "../refusal.ts";
import { entryFor, tellOwnSide } from "../reports.ts";
import { phrase } from "../words.ts";

const schema = creatureSchema("light", { who: z.optional(idSchema), light: z.optional(idSchema), lit: z.boolean() });

function setLit(play: Play, light: LightData, lit: boolean): void {
  const lights = play.scene.data.lights.map((old) => (old === light ? { ...light, lit } : old));
  setScene(play, reviseScene(play.scene, { lights }));
}

function performWithoutCreature(play: Play, { light: id, lit }: z.infer<typeof schema>): void {
  const { board, lights } = play.scene;
  const { data } = workedByMaster(play, lights, "light", id);
  tell(play, { kind: "light", text: phrase(board, lit ? "lights" : "douses", { who: phrase(board, "theMaster") }) });
  setLit(play, data, lit);
}

/** Without `light`, or with the creature's own id, it is the light that the creature carries. */
function perform(play: Play, creature: Creature, { light: id, lit }: z.infer<typeof schema>): void {
  const { board, lights } = play.scene;
  const said = lit ? "lights" : "douses";
  const before = witnessesOf(play, creature);
  const already = lit ? "alreadyLit" : "alreadyOut";
  if (id === undefined || id === creature.id) {
    const carried = creature.data.light ?? forbid(board, "noLight");
    if (creature.light?.lit === lit) forbid(board, already);
    changeCreature(play, creature, { light: { ...carried, lit } });
  } else {
    const { at, on } = fittingNamed(play, creature, "lights", id);
    if (on === lit) forbid(board, already);
    const reached = isUnwalled(play, creature, at);
    const isThere = (each: (typeof lights)[number]): boolean =>
      play.actor === GAME_MASTER ? each.id === id : distanceBetween(each.at, at) <= SAME_PLACE && each.lit === on;
    const found = reached ? lights.find(isThere) : undefined;
    if (found) setLit(play, found.data, lit);
    if (reached) feelAround(play, creature, at);
    if (!found) {
      tellOwnSide(play, "light", creature, "notAsRemembered");
      return;
    }
  }
  tell(play, entryFor(play, "light", creature, said), [[...new Set([...before, ...witnessesOf(play, creature)])]]);
}

const offerTo = (lit: boolean): OfferDefinition => ({
  requires: ON_TURN,
  aim: { picks: "light", prompt: "chooseLight" },
  sends: { lit },
  choices(situation) {
    const { id, light } = situation.creature;
    return [...(light?.lit === !lit ? [id] : []), ...idsOfThose(fittingsAtHand(situation).lights, !lit)];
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
