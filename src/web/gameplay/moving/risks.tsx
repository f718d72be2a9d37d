import { Dices, Swords, TriangleAlert } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { type FoundRoute, type Place, skillTitle } from "../../../index.ts";
import { previewOpenings } from "../../../play/index.ts";
import { inWords } from "../../ui/fields.tsx";
import { usePlay } from "../play.ts";
import type { Journey } from "./journey.ts";

export interface RisksProps {
  planned: Pick<Journey, "previewing" | "pace">;
  way: Pick<FoundRoute, "checks" | "hazards">;
  path: readonly Place[];
}

/** Items for a list of `legs`: the checks, hazards and attacks of opportunity on a way. */
export function Risks({ planned: { previewing, pace }, way, path }: RisksProps): ReactElement[] {
  const { view, scene } = usePlay();
  const foes = useMemo(() => previewOpenings(previewing, view, path, pace), [previewing, view, path, pace]);
  const { label = "Attack of opportunity" } = scene.board.rules.actions.opportunity ?? {};
  const risks = [
    ...way.checks.map(({ skill, dc }) => ({ Icon: Dices, text: `${skillTitle(skill)} DC ${dc}` })),
    ...way.hazards.map((hazard) => ({ Icon: TriangleAlert, text: inWords(hazard) })),
    ...(foes.length > 0 ? [{ Icon: Swords, text: `${label}: ${foes.map(({ name }) => name).join(", ")}` }] : []),
  ];
  return risks.map(({ Icon, text }) => (
    <li key={text} className="risk">
      <Icon aria-hidden />
      {text}
    </li>
  ));
}
