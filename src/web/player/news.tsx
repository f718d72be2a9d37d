import { type ReactElement, useEffect, useState } from "react";
import type { LogEntry } from "../../play/index.ts";
import { usePlay } from "../playing/play.ts";

const MOST_LINES = 4;
const SHOWN_MS = 9000;

/** What the seat has just been told, for a few seconds, so that the log can stay shut. */
export function News(): ReactElement {
  const { log } = usePlay();
  const [{ read, lines }, setNews] = useState({ read: log, lines: [] as readonly LogEntry[] });
  if (log !== read) {
    // After a reconnection or an undo the log is sent anew, and its entries are other objects.
    const last = log.lastIndexOf(read.at(-1) as LogEntry);
    const fresh = log.slice(last < 0 ? read.length : last + 1).filter(({ kind }) => kind !== "turn");
    setNews({ read: log, lines: fresh.length > 0 || log.length < read.length ? fresh.slice(-MOST_LINES) : lines });
  }
  useEffect(() => {
    if (lines.length === 0) return;
    const timer = setTimeout(() => setNews((news) => ({ ...news, lines: [] })), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [lines]);
  return (
    <section className="news" aria-label="News" aria-live="polite">
      {[...lines.entries()].map(([position, { kind, text }]) => (
        <p key={position} data-kind={kind}>
          {text}
        </p>
      ))}
    </section>
  );
}
