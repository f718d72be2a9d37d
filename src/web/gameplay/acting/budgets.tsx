import type { ReactElement } from "react";
import type { Control } from "../../../play/index.ts";
import { inWords } from "../../ui/fields.tsx";
import { usePlay } from "../play.ts";

/** What is left of a turn, a pip for each action. The largest budget comes first, and the reaction's last. */
export function Budgets({ left: { budgets, attacks } }: { left: NonNullable<Control["left"]> }): ReactElement {
  const { turn, actions } = usePlay().scene.board.rules;
  const rank = (name: string): number => (actions.opportunity?.cost?.[name] ? 0 : turn[name]);
  return (
    <ul className="budgets" aria-label="Left this turn">
      {Object.entries(budgets)
        .sort(([a], [b]) => rank(b) - rank(a))
        .map(([name, left]) => {
          const whole = Math.max(turn[name], left);
          const label = inWords(name) + (whole > 1 ? "s" : "");
          return (
            <li key={name} aria-label={`${label}: ${left} of ${whole}`} data-spent={left <= 0}>
              {[...Array(whole).keys()].map((pip) => (
                <i key={pip} data-spent={pip >= left} />
              ))}
              {label}
            </li>
          );
        })}
      {!!attacks && <li>{`${attacks} more ${attacks > 1 ? "attacks" : "attack"}`}</li>}
    </ul>
  );
}
