// The creature in hand: what it has left, and what it can do.
import { type ReactElement, type ReactNode, useEffect } from "react";
import type { Control } from "../../../play/index.ts";
import type { Creature } from "../../../scene/creatures.ts";
import { layers } from "../../../scene/layers.ts";
import { CANCEL, STEP, startKeysAt, stepPointer } from "../../stage/keyboard.ts";
import { focusStage } from "../../stage/stage.tsx";
import { Segments, Switch } from "../../ui/fields.tsx";
import { useShortcut } from "../../ui/shortcuts.ts";
import { useStore } from "../../ui/store.ts";
import { climbing, journey, pace, paceOf } from "../moving/journey.ts";
import { RouteCard } from "../moving/route-card.tsx";
import { WayCard } from "../moving/way-card.tsx";
import { controlOf, usePlay } from "../play.ts";
import { spokenLength } from "../spoken.ts";
import { Token } from "../token.tsx";
import { AIMINGS, aim } from "./aim.ts";
import { AimCard } from "./aim-card.tsx";
import { CheckCard } from "./check-card.tsx";
import { offersOnBar } from "./choosing.ts";
import { AllOffers, OfferButton } from "./offers.tsx";

/** "17 hp · 30 ft left · prone" */
function Standing({ who, control }: { who: Creature; control: Control }): ReactElement {
  const { scene, view } = usePlay();
  const { left, blinded, hazards, hiding, sneaking, onTurn } = control;
  const { hp, stamina, hidden } = who.data;
  const chosen = paceOf(control, useStore(pace));
  const turn = left &&
    onTurn && [`${spokenLength(scene.board, left.movement[chosen])} left`, !left.standard && "has acted"];
  const parts = [
    hp !== undefined && `${hp} hp`,
    stamina !== undefined && `${stamina} Stamina`,
    view.down.includes(who.id) && "down",
    ...(turn || []),
    chosen !== "walk" && `at a ${chosen}`,
    view.encounter && !left && "not in the encounter",
    hidden && "hidden",
    hiding && "hiding",
    sneaking && "moving silently",
    ...new Set([...who.conditions, blinded && "blinded", ...hazards]),
  ];
  return <span className="hint">{parts.filter(Boolean).join(" · ") || who.side}</span>;
}

const PACES = [
  { value: "walk", label: "Walk" },
  { value: "run", label: "Run" },
] as const;

function Going(): ReactElement {
  const hasHeights = layers.shapesGround(usePlay().scene.terrain).items.length > 0;
  const climbs = useStore(climbing);
  return (
    <section className="settings">
      <Segments label="Pace" value={useStore(pace)} options={PACES} onChange={pace.set} />
      {hasHeights && <Switch label="Routes may climb cliffs" value={climbs} onChange={climbing.set} />}
    </section>
  );
}

interface ActionBarProps {
  /** More buttons for the bar. */
  children?: ReactNode;
  /** More controls for the list of all actions. */
  settings?: ReactNode;
}

/** While the creature is moved or an action is aimed, the card for that takes the bar's place. */
export function ActionBar({ children, settings }: ActionBarProps): ReactElement | undefined {
  const play = usePlay();
  const { who } = play;
  const control = controlOf(play, who?.id);
  const aimed = useStore(aim);
  const moving = useStore(journey, Boolean);
  const id = who?.id;
  useEffect(() => {
    if (id === undefined) return;
    return () => {
      aim.set(undefined);
      pace.set("walk");
    };
  }, [id]);
  useShortcut(CANCEL, aimed && (() => aim.set(undefined)), 50);

  // Otherwise the arrows would shift the selection, or stay with the button that was pressed.
  const start = aimed && aimed.name !== "check" ? who?.at : undefined;
  useShortcut(STEP, start && ((event) => stepPointer(play.scene.board, event)), 10);
  useEffect(() => {
    if (!start) return;
    focusStage();
    startKeysAt(start);
    return () => startKeysAt();
  }, [start]);

  if (!who || !control) return <RouteCard />;
  if (aimed) {
    const { picks } = AIMINGS[aimed.name] ?? {};
    const Card = picks === "way" ? WayCard : picks === "skill" ? CheckCard : AimCard;
    // Its choices may have changed since it was pressed.
    const offer = control.offers.find(({ name }) => name === aimed.name) ?? aimed;
    return <Card key={aimed.name} offer={offer} who={who} />;
  }
  if (moving) return <RouteCard />;
  const offers = offersOnBar(play, control);
  const button = (offer: (typeof offers)[number]): ReactElement => (
    <OfferButton key={offer.name} who={who} offer={offer} tone={offer.name === "end-turn" ? "primary" : undefined} />
  );
  return (
    <section className="action-bar floating" aria-label="Creature in hand">
      <div className="row who">
        <Token of={who} />
        <p>
          <strong>{who.name}</strong>
          <Standing who={who} control={control} />
        </p>
      </div>
      <div className="bar">
        {offers.filter(({ name }) => name !== "end-turn").map(button)}
        <AllOffers who={who} control={control}>
          <Going />
          {settings}
        </AllOffers>
        {children}
        {offers.filter(({ name }) => name === "end-turn").map(button)}
      </div>
    </section>
  );
}
