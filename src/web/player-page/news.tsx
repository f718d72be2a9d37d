// What the seat has been told and has not yet read, so that the log can stay shut.
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { LogEntry } from "../../play/index.ts";
import { usePlay } from "../gameplay/play.ts";
import { Portrait } from "../gameplay/token.tsx";
import { Dice } from "../gameplay/turns/dice.tsx";
import { useSeat } from "./seat.tsx";

const MOST_LINES = 5;
/** How long a line stays once someone is known to be looking. */
const READING_MS = 8000;
const TICK_MS = 500;

interface NewsItem {
  readonly entry: LogEntry;
  readonly number: number;
  /** How long it has been on show since the first touch after it came. Absent until that touch. */
  readonly shownMs?: number | undefined;
}

interface Unread {
  /** The log as far as it has been taken in. */
  readonly log: readonly LogEntry[];
  readonly count: number;
  readonly lines: readonly NewsItem[];
}

/** After a reconnection or an undo the log is sent anew, and its entries are other objects. */
function caughtUp({ log: before, count, lines }: Unread, log: readonly LogEntry[], watched: boolean): Unread {
  const last = log.lastIndexOf(before.at(-1) as LogEntry);
  const fresh = log.slice(last < 0 ? before.length : last + 1).filter(({ kind }) => kind !== "turn");
  const undone = before.slice(log.length);
  const added = fresh.map((entry, i) => ({ entry, number: count + i, shownMs: watched ? 0 : undefined }));
  return {
    log,
    count: count + added.length,
    lines: [...lines.filter(({ entry }) => !undone.includes(entry)), ...added],
  };
}

/** The oldest lines come first, and the rest wait their turn. `hidden`: the log is open, so all is read there. */
export function News({ hidden }: { hidden: boolean }): ReactElement {
  const { log, scene } = usePlay();
  // Nobody touches a shared screen.
  const { screen } = useSeat();
  const ref = useRef<HTMLElement>(null);
  const [unread, setUnread] = useState<Unread>({ log, count: 0, lines: [] });
  const { lines } = unread;
  if (log !== unread.log) setUnread(caughtUp(unread, log, screen));
  else if (hidden && lines.length > 0) setUnread({ ...unread, lines: [] });

  const any = lines.length > 0;
  useEffect(() => {
    if (!any) return;
    const change = (make: (lines: readonly NewsItem[]) => readonly NewsItem[]): void =>
      setUnread((now) => ({ ...now, lines: make(now.lines) }));
    const touched = (): void => change((all) => all.map((line) => ({ ...line, shownMs: line.shownMs ?? 0 })));
    const age = (all: readonly NewsItem[]): NewsItem[] => {
      // A backlog passes faster.
      const ms = all.length > MOST_LINES ? 2 * TICK_MS : TICK_MS;
      return all
        .map((line, i) =>
          i < MOST_LINES && line.shownMs !== undefined ? { ...line, shownMs: line.shownMs + ms } : line,
        )
        .filter(({ shownMs = 0 }) => shownMs < READING_MS);
    };
    const timer = setInterval(() => !document.hidden && ref.current?.offsetParent && change(age), TICK_MS);
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, touched, { signal: listening.signal, capture: true });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [any]);

  // The newest is always shown, since it may answer what the player has just done.
  const waiting = Math.max(0, lines.length - MOST_LINES - 1);
  const line = ({ entry: { kind, text, rolls, who = "" }, number }: NewsItem): ReactElement => (
    <p key={number} data-kind={kind}>
      <Portrait of={scene.creatureById.get(who)} />
      {text}
      <Dice rolls={rolls} />
    </p>
  );
  return (
    <section ref={ref} className="news" aria-label="News" aria-live="polite">
      {lines.slice(0, MOST_LINES).map(line)}
      {waiting > 0 && <p className="hint">{`${waiting} more ${waiting > 1 ? "lines are" : "line is"} in the log.`}</p>}
      {lines.slice(MOST_LINES + waiting).map(line)}
    </section>
  );
}
