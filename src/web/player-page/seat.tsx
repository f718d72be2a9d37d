// Gives a seat's page its `Play`, and decides which of its creatures is in hand.
import { createContext, type ReactElement, type ReactNode, useContext, useMemo, useState } from "react";
import type { Control, LogEntry, View } from "../../play/index.ts";
import type { Creature } from "../../scene/index.ts";
import type { SeatConnection, SeatTable, Snapshot } from "../connection/index.ts";
import { controlOf, type Gameplay, isInEncounter, PlayContext } from "../gameplay/play.ts";
import { levelsOffered, useFollowed } from "../levels/following.ts";
import { useShownLevel } from "../stage/level.ts";

export interface SeatSession extends SeatTable {
  readonly connection: SeatConnection;
  readonly away: boolean;
}

const SeatContext = createContext<SeatSession | undefined>(undefined);

export function useSeat(): SeatSession {
  return useContext(SeatContext) as SeatSession;
}

/** The seat's creatures whose turn it is in an encounter. */
export const acting = (view: View): Control[] =>
  view.controls.filter(({ id, onTurn }) => onTurn && isInEncounter(view, id));

/** The one that was chosen, until the turn passes to another of the seat's. */
function useInHand(view: View): [id: string | undefined, choose: (id: string) => void] {
  const able = acting(view);
  const turn = JSON.stringify([view.encounter?.round, able.map(({ id }) => id)]);
  const [held, setHeld] = useState<{ id?: string; turn?: string }>({});
  const candidates = held.turn === turn || able.length === 0 ? view.controls : able;
  const { id } =
    candidates.find((control) => control.id === held.id) ??
    able[0] ??
    view.controls.find((control) => !view.down.includes(control.id)) ??
    view.controls[0] ??
    {};
  if (held.turn !== turn || held.id !== id) setHeld({ id, turn });
  return [id, (chosen) => setHeld({ id: chosen, turn })];
}

/** Whom a shared screen follows: the one of its own that last acted, or was acted on. */
function lastInAction({ scene, view, log }: Gameplay): Creature | undefined {
  const own = scene.creatures.filter(({ side }) => view.sides.includes(side));
  const named = ({ who, target }: LogEntry): Creature | undefined =>
    own.find(({ id }) => id === who) ?? own.find(({ id }) => id === target);
  const last = log.findLast(named);
  return last ? named(last) : own[0];
}

interface SeatedProps {
  connection: SeatConnection;
  snapshot: Snapshot<SeatTable> & { table: SeatTable };
  children: ReactNode;
}

export function Seated({ connection, snapshot: { table, log, status, stalled }, children }: SeatedProps): ReactElement {
  const { view, scene } = table;
  const [id, choose] = useInHand(view);
  const seat = useMemo(() => ({ ...table, connection, away: status !== "open" }), [table, connection, status]);
  const play: Gameplay = {
    ...{ view, scene, log, choose, stalled },
    master: false,
    who: scene.creatureById.get(id ?? ""),
    send: connection.play,
    plansOn: () => scene,
  };
  const isKnown = levelsOffered(play).includes(useShownLevel(scene.board));
  useFollowed(play.who ?? lastInAction(play), [isKnown, play.who ? controlOf(play, id)?.onTurn : log.length]);
  return (
    <SeatContext value={seat}>
      <PlayContext value={play}>{children}</PlayContext>
    </SeatContext>
  );
}
