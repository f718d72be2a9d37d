import type { ReactElement, ReactNode } from "react";
import type { CoveredRoutes, FoundRoute } from "../../../index.ts";
import { useHint } from "../../game-master-page/tool.ts";
import { pointer } from "../../stage/pointer.ts";
import { useStore } from "../../ui/store.ts";
import { usePlay } from "../play.ts";
import { priceOf, spokenLength } from "../spoken.ts";
import { Token } from "../token.tsx";
import { diveOf, type Journey, journey } from "./journey.ts";
import { Risks } from "./risks.tsx";

function Legs({ planned, route }: { planned: Journey; route: FoundRoute }): ReactElement {
  return (
    <ul className="legs" aria-label="On the way">
      {[...route.legs.entries()].map(([position, { text }]) => (
        <li key={position}>{text}</li>
      ))}
      <Risks planned={planned} way={route} path={route.path} />
    </ul>
  );
}

function InSight({ routes: { covered, shortest } }: { routes: CoveredRoutes }): ReactElement {
  const { board } = usePlay().scene;
  const [seen, cost, otherSeen] = [covered.inSight, shortest.cost, shortest.inSight].map((length) =>
    spokenLength(board, length),
  );
  const other = covered === shortest ? "" : ` The shortest way, dashed, is ${cost} with ${otherSeen} in sight.`;
  return (
    <p className="hint">{`${covered.inSight > 0 ? `${seen} in sight of foes.` : "Out of sight all the way."}${other}`}</p>
  );
}

function Total({ planned }: { planned: Journey }): ReactElement {
  const { who, route, reach, previewing, pace, free } = planned;
  const { scene, view, master } = usePlay();
  const { board } = scene;
  if (view.deployment && !master) return <strong className="grow">Choose where to deploy</strong>;
  if (free || view.deployment) return <strong className="grow">Put it anywhere</strong>;
  const dive = diveOf(planned);
  if (dive)
    return (
      <strong className="grow">
        {dive.do === "dive" ? `Dive to ${spokenLength(board, dive.depth ?? 0)}` : "Surface"}
      </strong>
    );
  const { left, spent } = previewing.turn;
  const budget = left?.movement[pace] ?? reach.budget;
  const allowed = `${who.name} has ${spokenLength(board, budget)}${spent?.cost ? " left" : ""}${who.flySpeed > 0 ? "" : ` at a ${pace}`}`;
  return (
    <p>
      <strong>{route ? (route.possible ? priceOf(board, route, planned) : "No way") : "Choose where to go"}</strong>
      <span className="hint">{allowed}</span>
    </p>
  );
}

/** The cost of the move that is being planned, leg by leg. `children` are buttons for it, and `below` for another way. */
export function RouteCard({ children, below }: { children?: ReactNode; below?: ReactNode }): ReactElement | undefined {
  const planned = useStore(journey);
  const { master } = usePlay();
  const keys = `Space or a right click adds a waypoint.${master ? " Hold Alt to put it anywhere." : ""}`;
  const touch = useStore(pointer, (at) => at?.kind === "touch");
  useHint(
    planned && !children && !planned.free ? (touch ? "Tap with a second finger to add a waypoint." : keys) : undefined,
  );
  if (!planned) return undefined;
  return (
    <section className="route-card floating" aria-label="Route" data-passive={!children}>
      <div className="row">
        <Token of={planned.who} />
        <Total planned={planned} />
        {children}
      </div>
      {planned.route?.possible && <Legs planned={planned} route={planned.route} />}
      {planned.refusal && <p className="fault">{planned.refusal.reason}</p>}
      {planned.watched && <InSight routes={planned.watched} />}
      {below}
    </section>
  );
}
