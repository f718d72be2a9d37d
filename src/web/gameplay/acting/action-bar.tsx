// The creature in hand: what it has left, and what it can do.

import { type ReactElement, type ReactNode, useEffect } from "react";
import type { Control, Offer } from "../../../play/index.ts";
import { paceNames, type Rulebook, usualPace } from "../../../rules/index.ts";
import { type Creature, hasHeights } from "../../../scene/index.ts";
import { CANCEL, STEP, startKeysAt, stepPointer } from "../../stage/keyboard.ts";
import { focusStage } from "../../stage/stage.tsx";
import { inWords, Segments, Select, Switch } from "../../ui/fields.tsx";
import { useShortcut } from "../../ui/shortcuts.ts";
import { useStore } from "../../ui/store.ts";
import { HeightBar } from "../moving/height-bar.tsx";
import { climbing, journey, pace, paceOf } from "../moving/journey.ts";
import { RouteCard } from "../moving/route-card.tsx";
import { WayCard } from "../moving/way-card.tsx";
import { controlOf, isInEncounter, usePlay } from "../play.ts";
import { spokenLength } from "../spoken.ts";
import { Token } from "../token.tsx";
import { aim } from "./aim.ts";
import { AimCard } from "./aim-card.tsx";
import { Budgets } from "./budgets.tsx";
import { CheckCard } from "./check-card.tsx";
import { AllOffers, OfferButton } from "./offers.tsx";

/** The most buttons that the bar holds, besides the one that ends the turn. */
const MOST_ON_BAR = 5;

/** More paces than this go in a list. */
const MOST_SEGMENTS = 3;

/** A turn that is built on one standard action needs no pips. */
const hasPips = ({ turn }: Rulebook): boolean => turn.standard === undefined;

/** Only a budget of more than one is counted out: the buttons tell of the others. */
function budgetsLeft(rules: Rulebook, { budgets }: NonNullable<Control["left"]>): string[] {
  const { turn } = rules;
  if (hasPips(rules)) return [];
  return Object.entries(budgets).flatMap(([name, left]) => {
    if (turn[name] > 1) return `${left} of ${turn[name]} ${name}`;
    return name === "standard" && left === 0 ? "has acted" : [];
  });
}

/** "17 hp · 30 ft left · prone" */
function Status({ who, control }: { who: Creature; control: Control }): ReactElement {
  const { scene, view } = usePlay();
  const { left, blinded, hazards, hiding, sneaking, onTurn } = control;
  const { hp, stamina, hidden } = who.data;
  const { rules } = scene.board;
  const chosen = paceOf(rules, control, useStore(pace));
  const turn = left &&
    onTurn && [`${spokenLength(scene.board, left.movement[chosen])} left`, ...budgetsLeft(rules, left)];
  const parts = [
    hp !== undefined && !view.rulingsOnly && `${hp} hp`,
    stamina !== undefined && !rules.combat.rolls && `${stamina} Stamina`,
    view.down.includes(who.id) && "down",
    ...(turn || []),
    chosen !== usualPace(rules) && `at a ${chosen}`,
    view.encounter && !isInEncounter(view, who.id) && "not in the encounter",
    hidden && "hidden",
    hiding && "hiding",
    sneaking && "moving silently",
    ...new Set([...who.conditions.map((name) => name.replaceAll("-", " ")), blinded && "blinded", ...hazards]),
  ];
  return <span className="hint">{parts.filter(Boolean).join(" · ") || who.side}</span>;
}

function Going(): ReactElement {
  const { scene, view } = usePlay();
  const { rules } = scene.board;
  const paces = paceNames(rules)
    .filter((name) => name === usualPace(rules) || view.aims[name]?.picks === "way")
    .map((value) => ({ value, label: inWords(value) }));
  const climbs = useStore(climbing);
  const Choice = paces.length > MOST_SEGMENTS ? Select : Segments;
  return (
    <section className="settings">
      <Choice label="Pace" value={useStore(pace) ?? usualPace(rules)} options={paces} onChange={pace.set} />
      {(hasHeights(scene) || !scene.terrain.flat) && (
        <Switch label="Routes may climb cliffs" value={climbs} onChange={climbing.set} />
      )}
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
function Card({ children, settings }: ActionBarProps): ReactElement | undefined {
  const play = usePlay();
  const { who } = play;
  const control = controlOf(play, who?.id);
  const aimed = useStore(aim);
  const moving = useStore(journey, Boolean);
  const id = who?.id;
  const { aims } = play.view;
  const how = aimed && aims[aimed.name];
  useEffect(() => {
    if (id === undefined) return;
    return () => {
      aim.set(undefined);
      pace.set(undefined);
    };
  }, [id]);
  useShortcut(CANCEL, aimed && (() => aim.set(undefined)), 50);

  // Otherwise the arrows would shift the selection, or stay with the button that was pressed.
  const start = how && how.picks !== "skill" ? who?.at : undefined;
  useShortcut(STEP, start && ((event) => stepPointer(play.scene.board, event)), 10);
  useEffect(() => {
    if (!start) return;
    focusStage();
    startKeysAt(start);
    return () => startKeysAt();
  }, [start]);

  if (!who || !control) return <RouteCard />;
  if (aimed && how) {
    const { picks } = how;
    const Aiming = picks === "way" || picks === "place" ? WayCard : picks === "skill" ? CheckCard : AimCard;
    // Its choices may have changed since it was pressed.
    const offer = control.offers.find(({ name }) => name === aimed.name) ?? aimed;
    return <Aiming key={aimed.name} offer={offer} who={who} />;
  }
  if (moving) return <RouteCard />;
  const offers = control.offers.filter(({ bar }) => bar !== undefined).sort((a, b) => (a.bar ?? 0) - (b.bar ?? 0));
  const endsTurn = ({ name }: Offer): boolean => aims[name].endsTurn === true;
  const button = (offer: Offer): ReactElement => (
    <OfferButton key={offer.name} who={who} offer={offer} tone={endsTurn(offer) ? "primary" : undefined} />
  );
  return (
    <section className="action-bar floating" aria-label="Creature in hand">
      <div className="row who">
        <Token of={who} />
        <div>
          <p>
            <strong>{who.name}</strong>
            <Status who={who} control={control} />
          </p>
          {control.left && hasPips(play.scene.board.rules) && !play.view.down.includes(who.id) && (
            <Budgets left={control.left} />
          )}
        </div>
      </div>
      <div className="bar">
        {offers
          .filter((offer) => !endsTurn(offer))
          .slice(0, MOST_ON_BAR)
          .map(button)}
        <AllOffers who={who} control={control}>
          <Going />
          {settings}
        </AllOffers>
        {children}
        {offers.filter(endsTurn).map(button)}
      </div>
    </section>
  );
}

/** The ways up and down come last, at the foot of the screen, where they stay put as the card above them changes. */
export function ActionBar(props: ActionBarProps): ReactElement {
  const { who, view } = usePlay();
  const isAiming = useStore(aim, (offer) => offer && !["way", "place"].includes(view.aims[offer.name]?.picks ?? ""));
  return (
    <>
      <Card {...props} />
      {who && !isAiming && <HeightBar key={who.id} who={who} />}
    </>
  );
}
