import type { ReactElement } from "react";
import type { Reason } from "../../../index.ts";

export function Reasons({ reasons }: { reasons: readonly Reason[] }): ReactElement {
  const distinct = new Map(reasons.map((reason) => [reason.text, reason]));
  return (
    <ul className="reasons" aria-label="Reasons">
      {[...distinct.values()].map(({ text, rule }) => (
        <li key={text} title={`Rule: ${rule}`}>
          {text}
        </li>
      ))}
    </ul>
  );
}
