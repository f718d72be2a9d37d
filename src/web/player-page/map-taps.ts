// What a press on the map means when no action is being aimed.
import { useEffect } from "react";
import { boxHolds, distanceBetween } from "../../geometry/index.ts";
import { isDoorAt, levelsByStairs, type Mark, type Offer, type OfferName } from "../../play/index.ts";
import { type Creature, inSquares, isSameHeight } from "../../scene/index.ts";
import { aim } from "../gameplay/acting/aim.ts";
import { dragCreature, headFor, journey, movesFreely, startJourney } from "../gameplay/moving/journey.ts";
import { sendPing } from "../gameplay/pings.tsx";
import { controlOf, type Gameplay, previewingOf, usePlay } from "../gameplay/play.ts";
import { markedCells, marksShown } from "../gameplay/sight/knowledge.ts";
import { target } from "../gameplay/sight/ruling.ts";
import { shownLevel } from "../stage/level.ts";
import { creatureAt } from "../stage/picking.ts";
import { type Drag, type Pointer, usePointer } from "../stage/pointer.ts";
import { createStore, useStore } from "../ui/store.ts";
import { hiddenFoe } from "./hidden-foe-card.tsx";
import { useSeat } from "./seat.tsx";

/** The next tap is a ping. */
export const pinging = createStore(false);

function openOffer(play: Gameplay, who: Creature | undefined, name: OfferName): Offer | undefined {
  return controlOf(play, who?.id)?.offers.find((offer) => offer.name === name && !offer.unavailable);
}

const wayFor = (play: Gameplay, who: Creature | undefined): Offer | undefined =>
  openOffer(play, who, play.view.deployment ? "place" : "move");

/** A finger hides where it lets go, so its move waits for "Go". */
function drag(play: Gameplay, who: Creature, way: Offer, from: Pointer): Drag {
  const dragged = dragCreature(play, who, from);
  return {
    ...dragged,
    start() {
      play.choose(who.id);
      target.set(undefined);
      dragged.start?.();
    },
    drop(at) {
      if (at.kind === "touch" && journey.get()?.route) aim.set(way);
      else dragged.drop(at);
    },
  };
}

function pinpointsAt(play: Gameplay, { at }: Pointer): Mark[] {
  const { scene } = play;
  return marksShown(play).filter(
    (mark) =>
      mark.kind === "pinpoint" &&
      distanceBetween(inSquares(scene.board, mark.at), at) <= Math.max(0.5, mark.size / scene.board.scale / 2),
  );
}

/** The creature in hand gives way to one straight above or below it, and an ally at the far end of stairs to the stairs. */
function creatureTapped({ scene, view, who }: Gameplay, at: Pointer): Creature | undefined {
  const { board, creatures } = scene;
  const creature = creatureAt(creatures, at);
  if (!creature || !who) return creature;
  const isStacked = (other: Creature): boolean => !isSameHeight(who, other) && board.space.overlaps(who, other);
  if (creature === who) return creatureAt(creatures.filter(isStacked), at) ?? who;
  const isAhead = view.sides.includes(creature.side) && levelsByStairs(scene, creature).includes(shownLevel(board));
  return isAhead ? undefined : creature;
}

/** In squares: a tap this near a door is on it. */
const ON_A_DOOR = 0.25;

function tap(play: Gameplay, at: Pointer): void {
  const { scene, who } = play;
  const creature = creatureTapped(play, at);
  const marks = pinpointsAt(play, at);
  // Under `stealth` a mark has a card of its own, and otherwise leads straight to the attack.
  const { stealth } = scene.board.rules;
  const strike = !stealth && marks.some(({ by }) => by === who?.id) && openOffer(play, who, "attack-square");
  const hidden = stealth && !creature && markedCells({ ...play, view: { ...play.view, marks } })[0];
  const wasShown = hiddenFoe.get() !== undefined;
  hiddenFoe.set(hidden || undefined);
  const way = wayFor(play, who);
  const door = who && !hidden && !strike && (!creature || creature === who) && openOffer(play, who, "open-door");
  if (door && isDoorAt(previewingOf(play, who), at.at, ON_A_DOOR)) aim.set(door);
  else if (creature && controlOf(play, creature.id)) {
    play.choose(creature.id);
    target.set(undefined);
  } else if (hidden) target.set(undefined);
  else if (strike) aim.set(strike);
  else if (creature || wasShown || target.get() !== undefined) target.set(creature?.id);
  else if (who && way && boxHolds(scene.board.bounds, ...at.at)) {
    startJourney(play, who);
    headFor(play, at.at, movesFreely(play, at));
    aim.set(way);
  }
}

export function useMapTaps(): void {
  const play = usePlay();
  const { connection } = useSeat();
  const { scene, who } = play;
  const ping = ({ at }: Pointer): boolean => {
    pinging.set(false);
    sendPing(connection, scene.board, at);
    return true;
  };
  usePointer({ priority: 40, click: (at) => pinging.get() && ping(at) });
  usePointer({
    // Above the ruling's own handler, which would take a tap on one of the seat's creatures.
    priority: 15,
    grab(from) {
      const creature = creatureAt(scene.creatures, from);
      const way = wayFor(play, creature);
      return creature && way && drag(play, creature, way, from);
    },
    click(at) {
      tap(play, at);
      return true;
    },
    secondary: ping,
    cursor: (at) => (wayFor(play, creatureAt(scene.creatures, at)) ? "grab" : undefined),
  });

  const aimed = useStore(aim);
  const lapsed = aimed && !openOffer(play, who, aimed.name);
  const lost = useStore(target, (id) => id !== undefined && (id === who?.id || !scene.creatureById.has(id)));
  useEffect(() => {
    if (lapsed) aim.set(undefined);
    if (aimed) hiddenFoe.set(undefined);
    if (aimed || lost) target.set(undefined);
  }, [aimed, lapsed, lost]);
}
