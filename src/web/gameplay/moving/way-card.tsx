// Moving without a drag: point, or tap, at where to go.

import { DoorOpen, MapPin, TriangleAlert, X } from "lucide-react";
import { type ReactElement, useEffect, useMemo } from "react";
import type { RouteAnswer } from "../../../index.ts";
import { doorInTheWay, type Offer, previewJump, previewStrides } from "../../../play/index.ts";
import type { Creature } from "../../../scene/index.ts";
import { shownLevel } from "../../stage/level.ts";
import { creatureAt } from "../../stage/picking.ts";
import { isPressed, pointer, usePointer } from "../../stage/pointer.ts";
import { preview } from "../../stage/preview.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { useLatest } from "../../ui/latest.ts";
import { defineShortcut, useShortcut } from "../../ui/shortcuts.ts";
import { useStore } from "../../ui/store.ts";
import { aim } from "../acting/aim.ts";
import { overruled, perform } from "../acting/perform.ts";
import { usePlay } from "../play.ts";
import { spokenLength } from "../spoken.ts";
import { useGoing } from "./going.ts";
import {
  actionOf,
  endJourney,
  headFor,
  type Journey,
  journey,
  movesFreely,
  startJourney,
  toggleWaypoint,
  travel,
} from "./journey.ts";
import { RouteCard } from "./route-card.tsx";
import { WayButton } from "./way-button.tsx";

const GO = defineShortcut("Play", "Make the move that is planned", "Enter");

/** The route is planned again once it is open. */
function OpenDoor({ planned, route }: { planned: Journey; route: RouteAnswer }): ReactElement | undefined {
  const play = usePlay();
  const { previewing, to, who } = planned;
  const door = useMemo(() => doorInTheWay(previewing, to.at, route), [previewing, to, route]);
  if (door === undefined) return undefined;
  const open = () => perform(play, { do: "door", who: who.id, door, open: true });
  return <Button icon={DoorOpen} label="Open door" tone={route.possible ? "plain" : "primary"} onPress={open} />;
}

function Jump({ planned }: { planned: Journey }): ReactElement | undefined {
  const play = usePlay();
  const going = useGoing();
  const { previewing, to, pace } = planned;
  const jump = useMemo(() => previewJump(previewing, to, pace), [previewing, to, pace]);
  if (!jump) return undefined;
  const { board } = play.scene;
  const { action, height, account, refusal } = jump;
  const { path } = action;
  const strides = account && previewStrides(previewing, { possible: true, path }, pace)?.text;
  return (
    <WayButton
      icon={TriangleAlert}
      label={`Jump down ${spokenLength(board, height)}`}
      price={account && [spokenLength(board, account.cost), ...(strides ? [strides] : [])].join(" · ")}
      risks={account && { planned, way: account, path }}
      action={action}
      refusal={refusal}
      go={(overrule) => going(() => perform(play, overrule ? { ...action, overrule } : action))}
    />
  );
}

/** A mouse sees the route as it points, and clicks to go. A finger taps to see it, and taps again to go. */
export function WayCard({ offer, who }: { offer: Offer; who: Creature }): ReactElement {
  const play = usePlay();
  const placing = play.view.aims[offer.name]?.picks === "place";
  const latest = useLatest(play);
  const { id } = who;
  useEffect(() => {
    const mover = latest.current.scene.creatureById.get(id);
    // A tap or a drag on the map may have planned the move already.
    if (mover && !journey.get()) startJourney(latest.current, mover);
    const stop = pointer.subscribe(() => {
      const at = pointer.get();
      if (at && at.kind !== "touch" && !isPressed())
        headFor(latest.current, at.at, placing || movesFreely(latest.current, at));
    });
    return () => {
      stop();
      if (journey.get()) endJourney();
    };
  }, [id, placing, latest]);

  const going = useGoing();
  const go = (overrule = false): void => void going(() => travel(play, overrule));
  usePointer({
    priority: 20,
    grab: () => "pan",
    click(at) {
      // Its token is drawn at the goal, whichever level that is on.
      const level = shownLevel(play.scene.board);
      const tokens = preview.get()?.creatures.map((each) => (each.id === who.id ? { ...each, level } : each)) ?? [];
      const onGoal = at.kind === "touch" && creatureAt(tokens, at)?.id === who.id;
      if (!onGoal) headFor(play, at.at, placing || movesFreely(play, at));
      // A finger stays on the card, which says why not.
      if (onGoal && !journey.get()?.refusal) go();
      else if (at.kind !== "touch") {
        travel(play);
        aim.set(undefined);
      }
      return true;
    },
    secondary() {
      toggleWaypoint(play);
      return true;
    },
    cursor: () => "crosshair",
  });
  const planned = useStore(journey);
  const action = planned && actionOf(planned);
  const ready = !!action && !planned.refusal;
  // A mouse goes with a click, and is offered to overrule after it.
  const forced = action && !ready && pointer.get()?.kind === "touch" && overruled(play, action);
  useShortcut(GO, ready ? () => go() : undefined);
  const routed = planned?.route?.possible;
  return (
    <RouteCard
      below={
        planned?.route && (
          <>
            <OpenDoor planned={planned} route={planned.route} />
            <Jump planned={planned} />
          </>
        )
      }
    >
      {!placing && (
        <IconButton icon={MapPin} label="Waypoint here" isDisabled={!routed} onPress={() => toggleWaypoint(play)} />
      )}
      {forced ? (
        <Button label="Overrule" onPress={() => go(true)} />
      ) : (
        <Button label="Go" tone="primary" isDisabled={!ready} onPress={() => go()} />
      )}
      <IconButton icon={X} label="Cancel" onPress={() => aim.set(undefined)} />
    </RouteCard>
  );
}
