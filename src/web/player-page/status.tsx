// The one line that says what the player can do now.
import {
  CloudOff,
  Flag,
  Footprints,
  Hourglass,
  type LucideIcon,
  MapPin,
  Pause,
  Radio,
  Skull,
  Swords,
} from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { perform } from "../gameplay/acting/perform.ts";
import { type Gameplay, isInEncounter, nameIn, usePlay } from "../gameplay/play.ts";
import { awaitedNames } from "../gameplay/turns/awaited.ts";
import { Button } from "../ui/buttons.tsx";
import { useStore } from "../ui/store.ts";
import { pinging } from "./map-taps.ts";
import { acting, type SeatSession, useSeat } from "./seat.tsx";

interface StatusLine {
  readonly icon: LucideIcon;
  readonly text: string;
  readonly more?: string | undefined;
  readonly tone?: "yours" | "held";
  readonly button?: { readonly label: string; readonly run: () => unknown };
}

function deploying(play: Gameplay, { screen }: SeatSession): StatusLine | undefined {
  const { deployment, sides, controls } = play.view;
  if (!deployment) return undefined;
  const { ready, waitingFor } = deployment;
  const others = deployment.sides.filter((side) => !ready.includes(side) && !sides.includes(side));
  const more = `Waiting for ${[...awaitedNames(play, waitingFor), ...others].join(", ") || "the game master"}`;
  const say = (label: string, ready: boolean) => ({ label, run: () => perform(play, { do: "ready", ready }) });
  if (screen || !sides.some((side) => deployment.sides.includes(side)))
    return { icon: Hourglass, text: "Deployment", more };
  if (!controls.some(({ id }) => waitingFor.includes(id)))
    return { icon: Flag, text: "You are ready", more, button: say("Not yet", false) };
  return {
    icon: MapPin,
    text: "Deploy",
    more: "Drag your models into place.",
    tone: "yours",
    button: say("Ready", true),
  };
}

function fighting(play: Gameplay, { screen }: SeatSession): StatusLine | undefined {
  const { encounter, controls, down } = play.view;
  const able = acting(play.view);
  const current = encounter?.order.find((turn) => turn.current);
  if (able.length > 1) {
    const button = { label: "End all", run: () => perform(play, { do: "end-turn", of: current?.of }) };
    return { icon: Swords, text: "Your turn", more: `${able.length} to act, in any order`, tone: "yours", button };
  }
  if (able.length === 1)
    return { icon: Swords, text: "Your turn", more: controls[1] && nameIn(play, able[0].id), tone: "yours" };
  if (screen) return undefined;
  if (controls.every(({ id }) => down.includes(id))) return { icon: Skull, text: "You are out of the fight" };
  if (encounter && controls.every(({ id }) => !isInEncounter(play.view, id)))
    return { icon: Footprints, text: "You are not in this encounter", more: "Move freely." };
  return encounter && { icon: Hourglass, text: current ? `Waiting for ${current.name}` : "Waiting…" };
}

function statusOf(play: Gameplay, seat: SeatSession, pings: boolean): StatusLine | undefined {
  if (play.stalled)
    return { icon: CloudOff, text: "Not sent yet", more: "Your action will go when the host answers.", tone: "held" };
  if (seat.away) return { icon: CloudOff, text: "Reconnecting…", more: "This page will catch up.", tone: "held" };
  if (pings) return { icon: Radio, text: "Tap a place to ping it" };
  if (play.view.paused) return { icon: Pause, text: "Paused", more: "The game master has stopped play.", tone: "held" };
  return deploying(play, seat) ?? fighting(play, seat);
}

export function Status(): ReactElement {
  const play = usePlay();
  const seat = useSeat();
  const standing = statusOf(play, seat, useStore(pinging));
  const { icon: Icon, text, more, tone, button } = standing ?? {};
  const yours = tone === "yours";
  useEffect(() => {
    document.title = [yours && text, seat.name, "Defilade"].filter(Boolean).join(" · ");
    // A browser complains of a buzz before the first touch.
    if (yours && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }, [yours, text, seat.name]);
  return (
    <div className="standing floating" data-tone={tone} data-shown={!!standing}>
      {Icon && <Icon aria-hidden />}
      <p role="status" aria-label="Now">
        <strong>{text}</strong> {more && <span>{more}</span>}
      </p>
      {button && <Button label={button.label} onPress={button.run} />}
    </div>
  );
}
