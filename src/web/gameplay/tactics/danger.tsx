import { type ReactElement, useMemo } from "react";
import { type Cover, type ExposureAnswer, exposure, heatOf } from "../../../index.ts";
import { foesAsOneSide } from "../../../play/index.ts";
import { type Heat, hottest, paintOverlays } from "../../../render/index.ts";
import { coverGrades, type Fault, noting } from "../../../rules/index.ts";
import type { Creature } from "../../../scene/index.ts";
import { ORDER, useLayer } from "../../stage/layers.ts";
import { useShownLevel } from "../../stage/level.ts";
import { Select, Switch } from "../../ui/fields.tsx";
import { createStore, useStore } from "../../ui/store.ts";
import { Panel } from "../../ui/surfaces.tsx";
import { knowsAll, usePlay } from "../play.ts";
import { gradeInWords } from "../spoken.ts";
import { HeatLegend } from "./heat-legend.tsx";
import { keepingCover, lens } from "./lens.tsx";

const MOST_STEPS = 8;

function stepsUpTo(most: number): number[] {
  const steps = Math.min(most, MOST_STEPS);
  return [0, ...Array.from({ length: steps }, (_, i) => Math.round(1 + (i * (most - 1)) / Math.max(1, steps - 1)))];
}

/** The least cover that makes a place safe. One that the rules lack is passed over. */
const enoughCover = createStore<Cover>("total");

function withoutCovered(answer: ExposureAnswer, safe: readonly (Cover | null)[]): ExposureAnswer {
  const seenBy = answer.seenBy.map((counts, row) =>
    counts.map((count, column) => (safe.includes(answer.cover[row][column]) ? 0 : count)),
  );
  return { ...answer, seenBy };
}

/** A heat map of how many foes would perceive a creature at each place. */
export function Danger({ who }: { who: Creature }): ReactElement {
  const play = usePlay();
  const { scene, view } = play;
  const level = useShownLevel(scene.board);
  const { answer, fault } = useMemo((): { answer?: ExposureAnswer; fault?: string } => {
    const foes = foesAsOneSide({ scene, view }, who);
    if (!foes) return { fault: `${who.name} knows of no foes.` };
    const faults: Fault[] = [];
    const answer = noting(faults, [], () =>
      exposure(foes.scene, { side: foes.side, who: who.id, ...(level !== who.level && { level: level.id }) }),
    );
    return { answer, fault: faults[0]?.message };
  }, [scene, view, who, level]);
  const grades = coverGrades(scene.board.rules);
  const enough = useStore(enoughCover, (cover) => (grades.includes(cover) ? cover : "total"));
  const heat = useMemo((): Heat | undefined => {
    const shown = answer && enough !== "total" ? withoutCovered(answer, grades.slice(grades.indexOf(enough))) : answer;
    return shown && { show: "heat", ...heatOf(shown) };
  }, [answer, enough, grades]);
  const safeties = grades.slice(1).map((value) => ({
    value,
    label: value === "total" ? "Only being unperceived" : `${gradeInWords(value)} cover or better`,
  }));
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
      {heat && <Select label="Counts as safe" options={safeties} value={enough} onChange={enoughCover.set} />}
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
