import * as z from "zod/mini";
import { distanceToSegment } from "../../geometry/point.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Piece } from "../../scene/pieces.ts";
import { reviseScene } from "../../scene/scene.ts";
import { type CreatureAction, creatureSchema, idSchema, type OfferDefinition, whenOpen } from "../action-definition.ts";
import {
  doorsIn,
  fittingNamed,
  fittingsAtHand,
  idsOfThose,
  isUnwalled,
  type KnownDoor,
  SAME_PLACE,
  workedByMaster,
} from "../doors-and-lights.ts";
import { GAME_MASTER } from "../game.ts";
import { feelAround } from "../memory/explore.ts";
import { guiseOf } from "../memory/guise.ts";
import { setScene } from "../notice.ts";
import { type Play, tell, witnessesOf } from "../play.ts";
import { ON_TURN } from "../preconditions.ts";
import { withoutGaps } from "../records.ts";
import { forbid } from "../refusal.ts";
import { entryFor, tellOwnSide, tellWitnesses } from "../reports.ts";
import { nameOfType, phrase } from "../words.ts";

const schema = creatureSchema("door", { who: z.optional(idSchema), door: idSchema, open: z.boolean() });

/** A secret door that has once opened is a secret no longer. */
function swing(play: Play, { data, kind }: Piece, open: boolean): void {
  const { opens, settings } = kind.definition;
  const set = (flag: string | undefined, value: boolean) =>
    flag === undefined ? {} : { [flag]: value === (settings?.[flag].default ?? false) ? undefined : value };
  const swung = withoutGaps({ ...data, ...set(opens?.open, open), ...(open && set(opens?.secret, false)) });
  const terrain = play.scene.data.terrain.map((old) => (old === data ? swung : old));
  setScene(play, reviseScene(play.scene, { terrain }));
}

function performWithoutCreature(play: Play, { door: id, open }: z.infer<typeof schema>): void {
  const { board, terrain } = play.scene;
  const { piece } = workedByMaster(play, doorsIn(terrain), "door", id);
  const words = { who: phrase(board, "theMaster"), door: nameOfType(board, piece.kind.type) };
  tell(play, { kind: "door", text: phrase(board, open ? "opens" : "closes", words) });
  swing(play, piece, open);
}

function perform(play: Play, creature: Creature, { door: id, open }: z.infer<typeof schema>): void {
  const { board, terrain } = play.scene;
  const { at, on, type = "" } = fittingNamed(play, creature, "doors", id);
  const door = nameOfType(board, type);
  if (on === open) forbid(board, open ? "alreadyOpen" : "alreadyClosed", { door });
  const isThere = ({ piece, lines }: KnownDoor & { piece: Piece }): boolean =>
    play.actor === GAME_MASTER
      ? piece.id === id
      : guiseOf(piece).type === type &&
        lines.some((line) =>
          line.slice(1).some((end, i) => distanceToSegment(...at, ...line[i], ...end) <= SAME_PLACE),
        );
  const reached = isUnwalled(play, creature, at);
  const found = reached ? doorsIn(terrain).find((each) => isThere(each) && each.isOpen === on)?.piece : undefined;
  if (!found) tellOwnSide(play, "door", creature, "notAsRemembered");
  else if (open && found.kind.opening?.isLocked && !play.overrule)
    tellWitnesses(play, "door", creature, "locked", { door });
  else {
    const before = witnessesOf(play, creature);
    swing(play, found, open);
    const entry = entryFor(play, "door", creature, open ? "opens" : "closes", { door });
    tell(play, entry, [[...new Set([...before, ...witnessesOf(play, creature)])]]);
  }
  if (reached) feelAround(play, creature, at);
}

const offerTo = (open: boolean): OfferDefinition => ({
  requires: ON_TURN,
  aim: { picks: "door", prompt: "chooseDoor" },
  sends: { open },
  choices: (situation) => idsOfThose(fittingsAtHand(situation).doors, !open),
  whenNone: open ? "noClosedDoor" : "noOpenDoor",
});

export const doorAction: CreatureAction<typeof schema> = {
  schema,
  offers: { "open-door": { ...offerTo(true), bar: whenOpen("open-door", 11) }, "close-door": offerTo(false) },
  offerFor: ({ open }) => (open ? "open-door" : "close-door"),
  perform,
  performWithoutCreature,
};
