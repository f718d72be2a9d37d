import * as z from "zod/mini";
import { distanceToSegment } from "../../geometry/point.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Piece } from "../../scene/pieces.ts";
import { reviseScene } from "../../scene/scene.ts";
import { type CreatureAction, creatureSchema, idSchema, type OfferDefinition, whenOpen } from "../action-definition.ts";
import {
  doorsIn,
  fixtureNamed,
  fixturesAtHand,
  idsOfThose,
  isAtHeight,
  isUnwalled,
  type KnownDoor,
  SAME_PLACE,
  workedByMaster,
} from "../doors-and-lights.ts";
import { type Draft, tell, witnessesOf } from "../draft.ts";
import { GAME_MASTER } from "../game.ts";
import { setScene } from "../knowledge.ts";
import { apparentTerrainOf } from "../memory/apparent-terrain.ts";
import { feelAround } from "../memory/explore.ts";
import { CHORD_DEPTH } from "../memory/faces.ts";
import { nameOfType, phrase } from "../phrases.ts";
import { ON_TURN } from "../preconditions.ts";
import { withoutGaps } from "../records.ts";
import { forbid } from "../refusal.ts";
import { entryFor, tellOwnSide, tellWitnesses } from "../reports.ts";

const schema = creatureSchema("door", { who: z.optional(idSchema), door: idSchema, open: z.boolean() });

/** A secret door that has once opened is a secret no longer. */
function swing(draft: Draft, { data, kind }: Piece, open: boolean): void {
  const { opens, settings } = kind.definition;
  const set = (flag: string | undefined, value: boolean) =>
    flag === undefined ? {} : { [flag]: value === (settings?.[flag].default ?? false) ? undefined : value };
  const swung = withoutGaps({ ...data, ...set(opens?.open, open), ...(open && set(opens?.secret, false)) });
  const terrain = draft.scene.data.terrain.map((old) => (old === data ? swung : old));
  setScene(draft, reviseScene(draft.scene, { terrain }));
}

function performWithoutCreature(draft: Draft, { door: id, open }: z.infer<typeof schema>): void {
  const { board, terrain } = draft.scene;
  const { piece } = workedByMaster(draft, doorsIn(terrain), "door", id);
  const words = { who: phrase(board, "theMaster"), door: nameOfType(board, piece.kind.type) };
  tell(draft, { kind: "door", text: phrase(board, open ? "opens" : "closes", words) });
  swing(draft, piece, open);
}

function perform(draft: Draft, creature: Creature, { door: id, open }: z.infer<typeof schema>): void {
  const { board, terrain } = draft.scene;
  const { at, on, type = "" } = fixtureNamed(draft, creature, "doors", id);
  const door = nameOfType(board, type);
  if (on === open) forbid(board, open ? "alreadyOpen" : "alreadyClosed", { door });
  const isThere = ({ piece, lines }: KnownDoor & { piece: Piece }): boolean =>
    draft.actor === GAME_MASTER
      ? piece.id === id
      : apparentTerrainOf(board, piece).type === type &&
        isAtHeight(draft.scene, creature, piece.kind) &&
        lines.some((line) =>
          line.slice(1).some((end, i) => distanceToSegment(...at, ...line[i], ...end) <= SAME_PLACE),
        );
  const candidate = doorsIn(terrain).find((each) => isThere(each) && each.isOpen === on)?.piece;
  // The rim of a round area is known by its chords, which lie just inside it.
  const reached = isUnwalled(draft, creature, at, candidate?.shape.area && 2 * CHORD_DEPTH);
  const found = reached ? candidate : undefined;
  if (!found) tellOwnSide(draft, "door", creature, "notAsRemembered");
  else if (open && found.kind.opening?.isLocked && !draft.overrule)
    tellWitnesses(draft, "door", creature, "locked", { door });
  else {
    const before = witnessesOf(draft, creature);
    swing(draft, found, open);
    const entry = entryFor(draft, "door", creature, open ? "opens" : "closes", { door });
    tell(draft, entry, [[...new Set([...before, ...witnessesOf(draft, creature)])]]);
  }
  if (reached) feelAround(draft, creature, at);
}

const offerTo = (open: boolean): OfferDefinition => ({
  requires: ON_TURN,
  aim: { picks: "door", prompt: "chooseDoor" },
  sends: { open },
  choices: (situation) => idsOfThose(fixturesAtHand(situation).doors, !open),
  whenNone: open ? "noClosedDoor" : "noOpenDoor",
});

export const doorAction: CreatureAction<typeof schema> = {
  schema,
  offers: { "open-door": { ...offerTo(true), bar: whenOpen("open-door", 11) }, "close-door": offerTo(false) },
  offerFor: ({ open }) => (open ? "open-door" : "close-door"),
  perform,
  performWithoutCreature,
};
