import type { ReactElement } from "react";
import type { Roll } from "../../../play/index.ts";

/** "3 + 5 − 2" */
const facesOf = ({ faces, value }: Roll): string => (faces ?? [value]).join(" + ").replaceAll("+ -", "− ");

/** The second die of advantage or disadvantage is named after the first: "Attack, second die". */
const isSecond = (roll: Roll, first: Roll | undefined): boolean =>
  !!first && roll.key === `${first.key}:2` && roll.label.startsWith(first.label);

/** What each die showed, before any bonus. */
export function Dice({ rolls = [] }: { rolls?: readonly Roll[] | undefined }): ReactElement[] {
  const firsts = rolls.filter((roll, i) => !isSecond(roll, rolls[i - 1]));
  return firsts.map((roll) => {
    const second = rolls.find((other) => isSecond(other, roll));
    return (
      <span key={roll.key} className="die">
        {` ${firsts.length > 1 ? `${roll.label} ` : ""}${roll.dice}: `}
        <b>{facesOf(roll)}</b>
        {second && (
          <>
            {" "}
            and <b>{facesOf(second)}</b>
          </>
        )}
      </span>
    );
  });
}
