// Every action, as a button that says why when it cannot be taken.

import * as Icons from "lucide-react";
import { type ReactElement, type ReactNode, useId } from "react";
import * as Aria from "react-aria-components";
import type { Control, Offer, OfferName } from "../../../play/index.ts";
import { entryOf } from "../../../rules/index.ts";
import type { Creature } from "../../../scene/index.ts";
import { Button, type ButtonProps } from "../../ui/buttons.tsx";
import { defineShortcut } from "../../ui/shortcuts.ts";
import { useStore } from "../../ui/store.ts";
import { Fold } from "../../ui/surfaces.tsx";
import { toast } from "../../ui/toasts.tsx";
import { type Gameplay, usePlay } from "../play.ts";
import { actionAtOnce, takeOffer } from "./aim.ts";
import { overruled, overruling } from "./perform.ts";

const ICONS: ReadonlyMap<OfferName, Icons.LucideIcon> = new Map(
  Object.entries({
    move: Icons.Footprints,
    run: Icons.ChevronsRight,
    dash: Icons.ChevronsRight,
    step: Icons.StepForward,
    sneak: Icons.VolumeOff,
    crawl: Icons.Turtle,
    swim: Icons.Waves,
    tumble: Icons.RotateCw,
    disengage: Icons.LogOut,
    "bonus-disengage": Icons.LogOut,
    dodge: Icons.ShieldHalf,
    "take-cover": Icons.Shield,
    seek: Icons.ScanSearch,
    "point-out": Icons.Pointer,
    "take-back": Icons.Undo2,
    charge: Icons.Zap,
    attack: Icons.Swords,
    "attack-square": Icons.Crosshair,
    "attack-wild": Icons.Tornado,
    opportunity: Icons.Sword,
    cast: Icons.Sparkles,
    dive: Icons.ArrowDownToLine,
    surface: Icons.ArrowUpToLine,
    "drop-prone": Icons.ChevronsDown,
    "stand-up": Icons.ChevronsUp,
    bury: Icons.Shovel,
    hide: Icons.VenetianMask,
    "move-silently": Icons.VolumeOff,
    "stand-still": Icons.PersonStanding,
    search: Icons.Search,
    listen: Icons.Ear,
    grope: Icons.Hand,
    check: Icons.Dices,
    "open-door": Icons.DoorOpen,
    "close-door": Icons.DoorClosed,
    light: Icons.Flame,
    douse: Icons.FlameKindling,
    "end-turn": Icons.Check,
    place: Icons.MapPin,
    remove: Icons.Trash2,
  }),
);

/** A pack's own action has the icon of its procedure. */
const iconOf = ({ view }: Gameplay, { name }: Offer): Icons.LucideIcon =>
  ICONS.get(name) ?? ICONS.get(view.aims[name].action.do) ?? Icons.CircleDot;

const SHORTCUTS: Partial<Record<OfferName, ButtonProps["shortcut"]>> = {
  move: defineShortcut("Play", "Move", "G"),
  attack: defineShortcut("Play", "Attack", "A"),
  "end-turn": defineShortcut("Play", "End the turn", "N"),
};

/** One that cannot be taken says why, and offers the game master to go ahead where that would help. */
function press(play: Gameplay, who: Creature, offer: Offer): unknown {
  if (!offer.unavailable || overruling.get().overrule) return takeOffer(play, who, offer);
  const run = (): void => {
    overruling.set({ ...overruling.get(), overrule: true });
    takeOffer(play, who, offer);
  };
  const action = actionAtOnce(play, who, offer);
  const helps = action ? overruled(play, action) : play.master;
  toast(offer.unavailable, { action: helps ? { label: "Overrule", run } : undefined });
  return undefined;
}

interface OfferProps {
  who: Creature;
  offer: Offer;
}

/** One that cannot be taken looks it, and still answers a press, so that a finger can ask why. */
export function OfferButton({ who, offer, tone }: OfferProps & Pick<ButtonProps, "tone">): ReactElement {
  const play = usePlay();
  const barred = !useStore(overruling).overrule && !!offer.unavailable;
  return (
    <span className="offer-button" data-unavailable={barred}>
      <Button
        icon={iconOf(play, offer)}
        label={offer.label}
        tip={offer.unavailable}
        tipSide="top"
        tone={barred ? "quiet" : (tone ?? "quiet")}
        shortcut={entryOf(SHORTCUTS, offer.name)}
        onPress={() => press(play, who, offer)}
      />
    </span>
  );
}

function OfferRow({ who, offer, close }: OfferProps & { close: () => void }): ReactElement {
  const play = usePlay();
  const reason = useId();
  const barred = !useStore(overruling).overrule && !!offer.unavailable;
  const Icon = iconOf(play, offer);
  return (
    <Aria.Button
      className="offer"
      aria-label={offer.label}
      aria-describedby={reason}
      isDisabled={barred}
      onPress={() => {
        press(play, who, offer);
        close();
      }}
    >
      <Icon aria-hidden />
      <span>
        {offer.label}
        <span id={reason} className="hint">
          {offer.unavailable}
        </span>
      </span>
    </Aria.Button>
  );
}

interface SheetProps {
  who: Creature;
  control: Control;
  /** Shown below the actions. */
  children?: ReactNode;
}

/** A button that opens the list of actions: those that make sense here, and under a fold the rest, with their reasons. */
export function AllOffers({ who, control, children }: SheetProps): ReactElement {
  const likely = control.offers.filter(({ unavailable, seldom }) => !unavailable && !seldom);
  const rest = control.offers
    .filter((offer) => !likely.includes(offer))
    .sort((a, b) => Number(!!a.unavailable) - Number(!!b.unavailable));
  const heldUp = control.onTurn ? undefined : control.offers[0]?.unavailable;
  return (
    <Aria.DialogTrigger>
      <Button icon={Icons.LayoutGrid} label="Actions" tone="quiet" />
      <Aria.Popover className="floating popover offer-sheet" placement="top" offset={14}>
        <Aria.Dialog aria-label={`Actions of ${who.name}`}>
          {({ close }) => {
            const rows = (offers: readonly Offer[]): ReactElement => (
              <div className="offers">
                {offers.map((offer) => (
                  <OfferRow key={offer.name} who={who} offer={offer} close={close} />
                ))}
              </div>
            );
            return (
              <>
                <section>
                  <h3>{heldUp ?? `${who.name} can`}</h3>
                  {rows(likely)}
                </section>
                <Fold title="More actions">{rows(rest)}</Fold>
                {children}
              </>
            );
          }}
        </Aria.Dialog>
      </Aria.Popover>
    </Aria.DialogTrigger>
  );
}
