// Starting, following and ending an encounter, and the switches for the whole table.

import { Pause, Play, ScrollText, SkipForward, Swords } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { type DeploymentView, type EncounterView, fightersIn, isOnTurn } from "../../play/index.ts";
import { sidesOf } from "../../render/index.ts";
import { selection } from "../game-master-page/selection.ts";
import { useTable } from "../game-master-page/table.ts";
import { perform } from "../gameplay/acting/perform.ts";
import { knowsAll, usePlay } from "../gameplay/play.ts";
import { target } from "../gameplay/sight/ruling.ts";
import { awaitedNames } from "../gameplay/turns/awaited.ts";
import { Log } from "../gameplay/turns/log.tsx";
import { TurnOrder } from "../gameplay/turns/turn-order.tsx";
import { RulingsOnly } from "../scenes/rulings-only.tsx";
import { dragging } from "../stage/pointer.ts";
import { uncover } from "../stage/uncover.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { Segments, Switch } from "../ui/fields.tsx";
import { useLatest } from "../ui/latest.ts";
import { defineShortcut } from "../ui/shortcuts.ts";
import { createStore, useStore } from "../ui/store.ts";
import { Flyout, Panel } from "../ui/surfaces.tsx";
import { toast } from "../ui/toasts.tsx";
import { FighterPicker, Fighters } from "./fighters.tsx";

const LOG = defineShortcut("Play", "Log", "J");
const logShown = createStore(false);

/** On a narrow screen the log would cover the fight. */
const showLogIfRoom = (): void => logShown.set(logShown.get() || matchMedia("(width >= 900px)").matches);

const TURNS = [
  { value: "initiative", label: "By initiative" },
  { value: "side", label: "By side" },
] as const;

function Starting({ close }: { close: () => void }): ReactElement {
  const play = usePlay();
  const { game, scene, seats } = useTable();
  const { deployment } = game;
  const [turns, setTurns] = useState<EncounterView["turns"]>(
    deployment?.turns ?? (scene.data.grid ? "initiative" : "side"),
  );
  const [creatures, setCreatures] = useState<readonly string[]>(
    scene.creatures.map(({ id }) => id).filter((id) => !deployment?.bystanders?.includes(id)),
  );
  const start = async (): Promise<void> => {
    close();
    if (await perform(play, { do: "start-encounter", turns, creatures })) showLogIfRoom();
  };
  const seated = scene.creatures.filter(
    ({ id, side, data }) =>
      creatures.includes(id) &&
      !data.hidden &&
      seats.some(({ plan }) => !plan.screen && (plan.side === side || plan.creatures?.includes(id))),
  );
  const deploy = (): void => {
    close();
    const waitFor = seated.map(({ id }) => id);
    perform(play, { do: "start-deployment", turns, creatures, waitFor, sides: sidesOf({ creatures: seated }) });
  };
  const hint =
    turns === "side" ? "Each side moves all its models, in any order." : "Each creature rolls for its place.";
  return (
    <>
      <Segments label="Turns" hint={hint} value={turns} options={TURNS} onChange={setTurns} />
      <FighterPicker joining={creatures} onChange={setCreatures} />
      <DiceSettings />
      <Button label="Start the encounter" tone="primary" isDisabled={creatures.length === 0} onPress={start} />
      {!deployment && seated.length > 0 && <Button label="Let the players deploy first" onPress={deploy} />}
    </>
  );
}

function DiceSettings(): ReactElement {
  const play = usePlay();
  return (
    <>
      <RulingsOnly />
      <Switch
        label="Roll real dice"
        hint="Each roll is asked for, and typed in."
        value={play.view.typedDice}
        onChange={(typed) => perform(play, { do: "dice", typed })}
      />
    </>
  );
}

function EncounterForm({ close }: { close: () => void }): ReactElement {
  const play = usePlay();
  const { encounter, deployment } = play.view;
  const end = (): void => {
    close();
    perform(play, { do: "end-encounter" });
  };
  return (
    <>
      {!encounter && <Starting close={close} />}
      {encounter && knowsAll(play) && <Fighters encounter={encounter} />}
      {encounter && <DiceSettings />}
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

/** Falls and other hazards befall creatures unasked, so they are told even while the log is closed. */
function useHazardsTold(): void {
  const { log } = usePlay();
  const before = useRef(log);
  useEffect(() => {
    const last = log.lastIndexOf(before.current[before.current.length - 1]);
    const hazards = log.slice(last < 0 ? before.current.length : last + 1).filter(({ kind }) => kind === "hazard");
    before.current = log;
    if (hazards.length > 0 && !logShown.get()) toast(hazards.map(({ text }) => text).join(" "));
  }, [log]);
}

export function LogPanel(): ReactElement | undefined {
  useHazardsTold();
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
  const acting = fightersIn({ game, scene }).filter((creature) => isOnTurn(game, creature));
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

function Deploying({ waitingFor }: DeploymentView): ReactElement {
  const play = usePlay();
  const start = async (): Promise<void> => {
    if (await perform(play, { do: "start-encounter" })) showLogIfRoom();
  };
  return (
    <section className="turn-order bar floating" aria-label="Deployment">
      <p>
        Deployment
        <span className="hint">{`Waiting for ${awaitedNames(play, waitingFor).join(", ") || "you"}`}</span>
      </p>
      <Button label="Start now" onPress={start} />
    </section>
  );
}

export function Turns(): ReactElement {
  const play = usePlay();
  const { encounter } = useTable().game;
  const { deployment } = play.view;
  useFollowedTurn();
  if (deployment) return <Deploying {...deployment} />;
  const next = (): unknown => perform(play, { do: "end-turn", of: encounter?.order[encounter.current]?.of });
  return (
    <TurnOrder>
      {encounter?.turns === "side" ? (
        <Button label="Next side" onPress={next} />
      ) : (
        <IconButton icon={SkipForward} label="Next turn" onPress={next} />
      )}
    </TurnOrder>
  );
}
