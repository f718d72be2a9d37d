// Starting, following and ending an encounter, and the switches for the whole table.
import { Pause, Play, ScrollText, Swords } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { EncounterView } from "../../play/index.ts";
import { isOnTurn } from "../../play/turns.ts";
import { sidesOf } from "../../render/creatures.ts";
import { perform } from "../playing/acting/perform.ts";
import { usePlay } from "../playing/play.ts";
import { target } from "../playing/sight/ruling.ts";
import { Log } from "../playing/turns/log.tsx";
import { TurnOrder } from "../playing/turns/turn-order.tsx";
import { dragging } from "../stage/pointer.ts";
import { uncover } from "../stage/uncover.ts";
import { selection } from "../table/selection.ts";
import { useTable } from "../table/table.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { Segments, Switch } from "../ui/fields.tsx";
import { useLatest } from "../ui/latest.ts";
import { defineShortcut } from "../ui/shortcuts.ts";
import { createStore, useStore } from "../ui/store.ts";
import { Flyout, Panel } from "../ui/surfaces.tsx";

const LOG = defineShortcut("Play", "Log", "J");
const logShown = createStore(false);

const TURNS = [
  { value: "initiative", label: "By initiative" },
  { value: "side", label: "By side" },
] as const;

function EncounterForm({ close }: { close: () => void }): ReactElement {
  const play = usePlay();
  const { encounter, typedDice, deployment } = play.view;
  const [turns, setTurns] = useState<EncounterView["turns"]>(play.scene.board.grid ? "initiative" : "side");
  const start = async (): Promise<void> => {
    close();
    logShown.set(true);
    if (!(await perform(play, { do: "start-encounter", turns }))) logShown.set(false);
  };
  const { seats } = useTable();
  const seated = play.scene.creatures.filter(({ id, side }) =>
    seats.some(({ plan }) => !plan.screen && (plan.side === side || plan.creatures?.includes(id))),
  );
  const deploy = (): void => {
    close();
    perform(play, { do: "start-deployment", turns, sides: sidesOf({ creatures: seated }) });
  };
  const end = (): void => {
    close();
    perform(play, { do: "end-encounter" });
  };
  const hint =
    turns === "side" ? "Each side moves all its models, in any order." : "Each creature rolls for its place.";
  return (
    <>
      {!encounter && <Segments label="Turns" hint={hint} value={turns} options={TURNS} onChange={setTurns} />}
      <Switch
        label="Roll real dice"
        hint="Each roll is asked for, and typed in."
        value={typedDice}
        onChange={(typed) => perform(play, { do: "dice", typed })}
      />
      {!encounter && <Button label="Start the encounter" tone="primary" onPress={start} />}
      {!encounter && !deployment && seated.length > 0 && (
        <Button label="Let the players deploy first" onPress={deploy} />
      )}
      {(encounter || deployment) && <Button label="End the encounter" tone="danger" onPress={end} />}
    </>
  );
}

export function EncounterButtons(): ReactElement {
  const play = usePlay();
  const { paused, encounter } = play.view;
  const shown = useStore(logShown);
  const Opener = encounter ? IconButton : Button;
  return (
    <>
      <Flyout label="Encounter" button={<Opener icon={Swords} label="Encounter" tone="quiet" />}>
        {({ close }) => <EncounterForm close={close} />}
      </Flyout>
      <IconButton
        icon={ScrollText}
        label="Log"
        shortcut={LOG}
        isSelected={shown}
        onPress={() => logShown.set(!shown)}
      />
      <IconButton
        icon={Pause}
        label="Pause the players"
        isSelected={paused}
        onPress={() => perform(play, { do: "pause", paused: !paused })}
      />
    </>
  );
}

export function PausedBanner(): ReactElement | undefined {
  const play = usePlay();
  if (!play.view.paused) return undefined;
  return (
    <div className="notice-bar row floating" role="status">
      <Pause aria-hidden />
      <p>Paused: the players cannot act.</p>
      <Button icon={Play} label="Resume" onPress={() => perform(play, { do: "pause", paused: false })} />
    </div>
  );
}

export function LogPanel(): ReactElement | undefined {
  if (!useStore(logShown)) return undefined;
  return (
    <Panel title="Log" className="log-panel" onClose={() => logShown.set(false)}>
      <Log />
    </Panel>
  );
}

/** Hands the game master each creature as its turn comes, unless something else is being worked on. */
function useFollowedTurn(): void {
  const { game, scene } = useTable();
  const acting = game.encounter ? scene.creatures.filter((creature) => isOnTurn(game, creature)) : [];
  const latest = useLatest({ acting, play: usePlay() });
  const turn = acting.length > 0 && JSON.stringify([game.encounter?.round, acting.map(({ id }) => id)]);
  useEffect(() => {
    const { acting, play } = latest.current;
    const { terrain, lights } = selection.get();
    const busy = dragging.get() || terrain.length + lights.length > 0;
    if (!turn || busy || acting.some(({ id }) => id === play.who?.id)) return;
    play.choose(acting[0].id);
    target.set(undefined);
    uncover(acting[0].at);
  }, [turn, latest]);
}

export function Turns(): ReactElement {
  const play = usePlay();
  useFollowedTurn();
  return (
    <TurnOrder>
      {play.view.encounter?.turns === "side" && (
        <Button label="Next side" onPress={() => perform(play, { do: "end-turn" })} />
      )}
    </TurnOrder>
  );
}
