import type { ReactElement } from "react";
import { heatColour, readableOn } from "../../../render/index.ts";

interface LegendProps {
  values: readonly number[];
  /** The value that is hottest. */
  most: number;
  unit?: string;
}

export function HeatLegend({ values, most, unit = "" }: LegendProps): ReactElement {
  return (
    <ol className="heat-legend" aria-label="Legend">
      {values.map((value) => {
        const background = heatColour(value, most);
        return (
          <li key={value} style={value > 0 ? { background, color: readableOn(background) } : undefined}>
            {value + unit}
          </li>
        );
      })}
    </ol>
  );
}
