import { Check, X } from "lucide-react";
import { memo, type ReactElement, useLayoutEffect, useRef } from "react";
import type { LogEntry } from "../../../play/index.ts";
import type { Creature } from "../../../scene/index.ts";
import { usePlay } from "../play.ts";
import { Reasons } from "../sight/reasons.tsx";
import { Portrait } from "../token.tsx";
import { Dice } from "./dice.tsx";

const MOST_SHOWN = 200;

const Entry = memo(({ entry, who }: { entry: LogEntry; who: Creature | undefined }): ReactElement => {
  const { kind, text, success, rolls, reasons = [] } = entry;
  const line = (
    <>
      {success !== undefined && (success ? <Check aria-hidden /> : <X aria-hidden />)}
      <Portrait of={who} />
      {text}
      <Dice rolls={rolls} />
    </>
  );
  return (
    <li data-kind={kind} data-success={success}>
      {reasons.length === 0 ? (
        line
      ) : (
        <details>
          <summary>{line}</summary>
          <Reasons reasons={reasons} />
        </details>
      )}
    </li>
  );
});

/** What has happened, in sentences, the newest last. A line with reasons opens to show them. */
export function Log(): ReactElement {
  const { log, scene } = usePlay();
  const ref = useRef<HTMLDivElement>(null);
  const newest = log.at(-1);
  useLayoutEffect(() => {
    if (newest) ref.current?.scrollTo({ top: 0 });
  }, [newest]);
  return (
    <div ref={ref} className="log" role="log" aria-label="Log">
      {log.length === 0 && <p className="hint">Nothing has happened yet.</p>}
      <ol>
        {[...log.entries()].slice(-MOST_SHOWN).map(([position, entry]) => (
          <Entry key={position} entry={entry} who={scene.creatureById.get(entry.who ?? "")} />
        ))}
      </ol>
    </div>
  );
}
