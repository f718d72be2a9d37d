import type { ReactElement } from "react";
import type { Roll } from "../../../play/index.ts";

/** "3 + 5 − 2" */
const facesOf = ({ faces, value }: Roll): string => (faces ?? [value]).join(" + ").replaceAll("+ -", "− ");

/** What each die showed, before any bonus. */
export function Dice({ rolls = [] }: { rolls?: readonly Roll[] | undefined }): ReactElement[] {
  return rolls.map((roll) => (
    <span key={roll.key} className="die">
      {` ${rolls.length > 1 ? `${roll.label} ` : ""}${roll.dice}: `}
      <b>{facesOf(roll)}</b>
    </span>
  ));
}
