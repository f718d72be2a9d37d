// Moving without a drag: point, or tap, at where to go.
import { MapPin, X } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import type { Offer } from "../../../play/index.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { creatureAt } from "../../stage/picking.ts";
import { isPressed, pointer, usePointer } from "../../stage/pointer.ts";
import { preview } from "../../stage/preview.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { useLatest } from "../../ui/latest.ts";
import { useStore } from "../../ui/store.ts";
import { aim } from "../acting/aim.ts";
import { usePlay } from "../play.ts";
import { endJourney, headFor, journey, movesFreely, startJourney, toggleWaypoint, travel } from "./journey.ts";
import { RouteCard } from "./route-card.tsx";

/** A mouse sees the route as it points, and clicks to go. A finger taps to see it, and taps again to go. */
export function WayCard({ offer, who }: { offer: Offer; who: Creature }): ReactElement {
  const play = usePlay();
  const placing = offer.name === "place";
  const latest = useLatest(play);
  useEffect(() => {
    // A tap or a drag on the map may have planned the move already.
    if (!journey.get()) startJourney(latest.current, who, offer.name === "run" ? "run" : undefined);
    const stop = pointer.subscribe(() => {
      const at = pointer.get();
      if (at && at.kind !== "touch" && !isPressed())
        headFor(latest.current, at.at, placing || movesFreely(latest.current, at));
    });
    return () => {
      stop();
      if (journey.get()) endJourney();
    };
  }, [offer, who, placing, latest]);

  const go = (): void => {
    travel(play);
    aim.set(undefined);
  };
  usePointer({
    priority: 20,
    grab: () => "pan",
    click(at) {
      const onGoal = at.kind === "touch" && creatureAt(preview.get()?.creatures ?? [], at)?.id === who.id;
      if (!onGoal) headFor(play, at.at, placing || movesFreely(play, at));
      if (onGoal || at.kind !== "touch") go();
      return true;
    },
    secondary() {
      toggleWaypoint(play);
      return true;
    },
    cursor: () => "crosshair",
  });
  const ready = useStore(journey, (now) => !!now && (now.free || !!now.route?.possible));
  return (
    <RouteCard>
      <IconButton icon={MapPin} label="Waypoint here" isDisabled={!ready} onPress={() => toggleWaypoint(play)} />
      <Button label="Go" tone="primary" isDisabled={!ready} onPress={go} />
      <IconButton icon={X} label="Cancel" onPress={() => aim.set(undefined)} />
    </RouteCard>
  );
}
