import { type ReactElement, useMemo } from "react";
import { exposure, heatOf } from "../../../index.ts";
import { foesAsOneSide } from "../../../play/index.ts";
import { type Heat, hottest, paintOverlays } from "../../../render/index.ts";
import { type Fault, noting } from "../../../rules/index.ts";
import type { Creature } from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { Switch } from "../../ui/fields.tsx";
import { useStore } from "../../ui/store.ts";
import { Panel } from "../../ui/surfaces.tsx";
import { knowsAll, usePlay } from "../play.ts";
import { HeatLegend } from "./heat-legend.tsx";
import { keepingCover, lens } from "./lens.tsx";

const MOST_STEPS = 8;

function stepsUpTo(most: number): number[] {
  const steps = Math.min(most, MOST_STEPS);
  return [0, ...Array.from({ length: steps }, (_, i) => Math.round(1 + (i * (most - 1)) / Math.max(1, steps - 1)))];
}

/** A heat map of how many foes would perceive a creature at each place. */
export function Danger({ who }: { who: Creature }): ReactElement {
  const play = usePlay();
  const { scene, view } = play;
  const { heat, fault } = useMemo((): { heat?: Heat; fault?: string } => {
    const foes = foesAsOneSide({ scene, view }, who);
    if (!foes) return { fault: `${who.name} knows of no foes.` };
    const faults: Fault[] = [];
    const answer = noting(faults, [], () => exposure(foes.scene, { side: foes.side, who: who.id }));
    return { heat: answer && { show: "heat", ...heatOf(answer) }, fault: faults[0]?.message };
  }, [scene, view, who]);
  useLayer(
    { order: ORDER.heat, still: true, restsOn: [heat] },
    heat && (({ surface }) => paintOverlays(surface, scene, [heat])),
  );
  const covered = useStore(keepingCover);
  const foes = knowsAll(play) ? "foes" : "known foes, taken to have ordinary eyes,";
  return (
    <Panel title="Danger" className="lens" onClose={() => lens.set("sight")}>
      {heat && <HeatLegend values={stepsUpTo(hottest(heat))} most={hottest(heat)} />}
      <p className="hint">{fault ?? `How many ${foes} would perceive ${who.name} at each place.`}</p>
      {heat && (
        <Switch
          label="Routes keep out of sight"
          hint="Drag to see it beside the shortest."
          value={covered}
          onChange={keepingCover.set}
        />
      )}
    </Panel>
  );
}
