// Up and down: by the stairs at a place, or through the air or the water.
import { ArrowDown, ArrowUp } from "lucide-react";
import { type PointerEvent, type ReactElement, useRef } from "react";
import { Slider, SliderThumb, SliderTrack } from "react-aria-components";
import {
  describeAltitude,
  heightsAt,
  isUnseenLevel,
  landingOf,
  levelsByStairs,
  type Offer,
} from "../../../play/index.ts";
import { type Creature, describeLength, type Height, type Level, type Position } from "../../../scene/index.ts";
import { levelsOffered } from "../../levels/following.ts";
import { dragging } from "../../stage/pointer.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { defineShortcut } from "../../ui/shortcuts.ts";
import { useStore } from "../../ui/store.ts";
import { aim } from "../acting/aim.ts";
import { overruling } from "../acting/perform.ts";
import { controlOf, type Gameplay, usePlay } from "../play.ts";
import { priceOf } from "../spoken.ts";
import { useGoing } from "./going.ts";
import {
  actionOf,
  climbing,
  endJourney,
  headTo,
  type Journey,
  journey,
  newJourney,
  pace,
  routed,
  showJourney,
  startJourney,
  travel,
} from "./journey.ts";
import { WayButton } from "./way-button.tsx";

const UP = defineShortcut("Play", "Go higher: by the stairs, in the air or in the water", "U");
const DOWN = defineShortcut("Play", "Go lower", "Shift+U");

/** The journey that is being planned, or else a new one. */
function journeyOf(play: Gameplay, who: Creature): Journey {
  if (!journey.get()) startJourney(play, who);
  return journey.get() as Journey;
}

interface HeightProps {
  who: Creature;
  /** Where it is, or is bound for. */
  place: Position;
}

/** The planned move, if there is one, and then the stairs. */
function StairsButton({ who, place, level }: HeightProps & { level: Level }): ReactElement {
  const play = usePlay();
  const going = useGoing();
  const { board } = play.scene;
  const [planned, chosen] = [useStore(journey), useStore(pace)];
  // A new journey reads these.
  useStore(climbing);
  useStore(overruling);
  const start = planned ?? newJourney(play, who, chosen);
  const whole = routed(play, { ...start, to: landingOf(start.previewing, place.at, level, start.pace) });
  const found = whole.route?.possible ? whole.route : undefined;
  const rise = level.elevation - place.level.elevation;
  const isNamed = levelsOffered(play).includes(level) && !isUnseenLevel(level);
  const send = (overrule: boolean): Promise<boolean> => {
    showJourney(play, whole);
    return travel(play, overrule);
  };
  return (
    <WayButton
      icon={rise > 0 ? ArrowUp : ArrowDown}
      label={`Go ${rise > 0 ? "up" : "down"} ${isNamed ? `to ${level.name}` : describeLength(Math.abs(rise), board.unit)}`}
      tone="primary"
      tipSide="top"
      shortcut={who.flySpeed > 0 ? undefined : rise > 0 ? UP : DOWN}
      price={found && priceOf(board, found, whole)}
      risks={found && { planned: whole, way: found, path: found.path }}
      action={actionOf(whole)}
      refusal={whole.refusal}
      go={(overrule) => going(() => send(overrule))}
    />
  );
}

/** While it is held, the move and its cost are shown, and letting go makes it. For a planned move it only sets the goal. */
function Altitude({ who, place, way }: HeightProps & { way: Offer }): ReactElement | undefined {
  const play = usePlay();
  const isPlacing = play.view.deployment !== undefined;
  const waits = useStore(aim, Boolean);
  // The notches stay as they were while the slider is held.
  const held = useRef<{ readonly heights: readonly Height[]; readonly goesAtOnce: boolean }>(undefined);
  const heights = held.current?.heights ?? heightsAt(play.scene, who, place);
  const away = (height: Height): number =>
    Math.abs(height.level.elevation + height.altitude - place.level.elevation - place.altitude);
  const notch = heights.reduce((best, height, i) => (away(height) < away(heights[best]) ? i : best), 0);
  const choose = (i: number): void => {
    if (!heights[i]) return;
    headTo(play, { ...heights[i], at: journeyOf(play, who).to.at }, isPlacing || journey.get()?.free);
    // After a key or a button, the card that shows the cost waits for "Go".
    if (!held.current && !dragging.get()) aim.set(aim.get() ?? way);
  };
  const release = (cancels: boolean): void => {
    const { goesAtOnce } = held.current ?? {};
    held.current = undefined;
    if (!goesAtOnce) return;
    if (cancels) endJourney();
    // The card stays, and says why not.
    else if (journey.get()?.refusal) aim.set(way);
    else void travel(play);
  };
  if (heights.length < 2) return undefined;
  const isSurface = heights[0].altitude < 0 && heights[notch].altitude === 0;
  const words = isSurface ? "Surface" : describeAltitude(play.scene, { ...heights[notch], at: place.at });
  const hold = ({ button }: PointerEvent): void => {
    if (button === 0) held.current = { heights, goesAtOnce: !journey.get() };
  };
  return (
    <div className="altitude">
      <p>
        <output>{words}</output>
        <span className="hint">{waits ? "Waits for Go" : "Sliding moves; arrows wait for Go"}</span>
      </p>
      <IconButton
        icon={ArrowDown}
        label="Lower"
        tipSide="top"
        shortcut={DOWN}
        repeats
        onPress={() => choose(notch - 1)}
      />
      <div className="grow" onPointerDownCapture={hold} onPointerCancelCapture={() => release(true)}>
        <Slider
          aria-label="Altitude"
          maxValue={heights.length - 1}
          value={notch}
          onChange={choose}
          onChangeEnd={() => release(false)}
        >
          <SliderTrack className="track">
            <SliderThumb className="thumb" />
          </SliderTrack>
        </Slider>
      </div>
      <IconButton icon={ArrowUp} label="Higher" tipSide="top" shortcut={UP} repeats onPress={() => choose(notch + 1)} />
    </div>
  );
}

/** Nothing unless the creature can move, and there is a way up or down where it is, or is bound for. */
export function HeightBar({ who }: { who: Creature }): ReactElement | undefined {
  const play = usePlay();
  const { scene, view, master } = play;
  const goal = useStore(journey, (now) => (now?.who.id === who.id ? now.to : undefined));
  const isDragged = useStore(dragging);
  const hasNoWay = useStore(journey, (now) => now?.route?.possible === false);
  const way = controlOf(play, who.id)?.offers.find(({ name }) => name === (view.deployment ? "place" : "move"));
  const place = goal ?? who;
  const stairs = view.deployment || isDragged || hasNoWay ? [] : levelsByStairs(scene, place);
  if (!way || (way.unavailable && !master && who.altitude >= 0)) return undefined;
  return (
    <section className="height-bar floating" aria-label="Up and down" data-passive={isDragged}>
      {stairs.map((level) => (
        <StairsButton key={level.id} who={who} place={place} level={level} />
      ))}
      <Altitude who={who} place={place} way={way} />
    </section>
  );
}
