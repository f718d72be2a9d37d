import { LocateFixed, Radio, ScrollText } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { ActionBar } from "../gameplay/acting/action-bar.tsx";
import { aim } from "../gameplay/acting/aim.ts";
import { Opportunities } from "../gameplay/acting/opportunities.tsx";
import { Pings } from "../gameplay/pings.tsx";
import { controlOf, usePlay } from "../gameplay/play.ts";
import { PlayStage } from "../gameplay/play-stage.tsx";
import { target } from "../gameplay/sight/ruling.ts";
import { RulingCard } from "../gameplay/sight/ruling-card.tsx";
import { LensButton } from "../gameplay/tactics/lens.tsx";
import { LensCard } from "../gameplay/tactics/lens-card.tsx";
import { Log } from "../gameplay/turns/log.tsx";
import { TurnOrder } from "../gameplay/turns/turn-order.tsx";
import { LevelSwitcher } from "../levels/switcher.tsx";
import { Stage, ZoomButtons } from "../stage/stage.tsx";
import { IconButton } from "../ui/buttons.tsx";
import { useStore } from "../ui/store.ts";
import { Panel } from "../ui/surfaces.tsx";
import { applyTheme } from "../ui/theme.ts";
import { Blindness } from "./blindness.tsx";
import { useFraming } from "./framing.ts";
import { HiddenFoeCard, hiddenFoe } from "./hidden-foe-card.tsx";
import { SeatLayers } from "./layers.ts";
import { pinging, useMapTaps } from "./map-taps.ts";
import { News } from "./news.tsx";
import { Roster } from "./roster.tsx";
import { useSeat } from "./seat.tsx";
import { Status } from "./status.tsx";
import "./player.css";

/** Whose seat it is, until an encounter gives a turn order to show. */
function Heading(): ReactElement {
  const { name, scene, view } = useSeat();
  if (view.encounter) return <TurnOrder />;
  return (
    <header className="seat-name floating">
      <h1>{name}</h1>
      <span className="hint">{scene.data.name}</span>
    </header>
  );
}

/** While the creature in hand is blinded the bars go dark too, so that nothing glares. */
function useDarkness(): void {
  const play = usePlay();
  const blinded = controlOf(play, play.who?.id)?.blinded;
  useEffect(() => {
    if (!blinded) return;
    document.documentElement.dataset.theme = "dark";
    return applyTheme;
  }, [blinded]);
}

function Controls(): ReactElement {
  const { view } = usePlay();
  useMapTaps();
  useDarkness();
  return (
    <>
      <Blindness />
      <Opportunities />
      <Roster />
      {view.controls.length > 0 && <ActionBar />}
    </>
  );
}

export function Shell(): ReactElement {
  const { scene, screen, connection } = useSeat();
  const clearing = useRef<HTMLDivElement>(null);
  const frame = useFraming(clearing);
  const [logShown, setLogShown] = useState(false);
  const pings = useStore(pinging);
  const busy = [useStore(aim), useStore(target), useStore(hiddenFoe)].some(Boolean);
  return (
    <main>
      <Stage board={scene.board} />
      <SeatLayers />
      <PlayStage />
      <Pings listen={connection.onPing} />
      <div className="seat" data-screen={screen} data-busy={busy}>
        <div className="top">
          <Heading />
          {!screen && (
            <div className="bar floating">
              <IconButton icon={ScrollText} label="Log" isSelected={logShown} onPress={() => setLogShown(!logShown)} />
            </div>
          )}
        </div>
        <LevelSwitcher />
        <div ref={clearing} className="clearing">
          <News hidden={logShown} />
          {!screen && (
            <div className="map-buttons bar floating">
              <ZoomButtons board={scene.board} />
              <LensButton />
              <IconButton icon={Radio} label="Ping" isSelected={pings} onPress={() => pinging.set(!pings)} />
              <IconButton icon={LocateFixed} label="Find me" onPress={frame} />
            </div>
          )}
        </div>
        <div className="side">
          <LensCard />
          <RulingCard />
          <HiddenFoeCard />
          {logShown && (
            <Panel title="Log" className="seat-log" onClose={() => setLogShown(false)}>
              <Log />
            </Panel>
          )}
        </div>
        <div className="dock">
          <Status />
          {!screen && <Controls />}
        </div>
      </div>
    </main>
  );
}
