import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Button } from "react-aria-components";
import type { TurnView } from "../../../play/index.ts";
import { showLevel } from "../../stage/level.ts";
import { uncover } from "../../stage/uncover.ts";
import { Tip } from "../../ui/buttons.tsx";
import { controlOf, usePlay } from "../play.ts";
import { target } from "../sight/ruling.ts";
import { Token } from "../token.tsx";

function Turn({ turn }: { turn: TurnView }): ReactElement {
  const play = usePlay();
  const { scene, view } = play;
  const { of, name, side, initiative, current } = turn;
  const bySide = view.encounter?.turns === "side";
  const creature = bySide ? undefined : scene.creatureById.get(of);
  const down = !bySide && view.down.includes(of);
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (current) ref.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current]);
  const show = (): void => {
    const shown = creature ?? models.find(({ id }) => !finished.includes(id));
    if (!shown) return;
    if (controlOf(play, shown.id)) {
      play.choose(shown.id);
      showLevel(shown.level);
    } else target.set(shown.id);
    uncover(shown.at);
  };
  const { finished = [], bystanders = [] } = view.encounter ?? {};
  const models = scene.creatures.filter(
    ({ id, side: own }) => own === side && !view.down.includes(id) && !bystanders.includes(id),
  );
  const done = models.filter(({ id }) => finished.includes(id));
  const progress = bySide && current && view.sides.includes(side) && `${done.length} of ${models.length} done`;
  const label = [name, progress, initiative !== undefined && `initiative ${initiative}`, down && "down"]
    .filter(Boolean)
    .join(", ");
  return (
    <li ref={ref} aria-current={current} data-down={down}>
      <Tip text={label}>
        <Button aria-label={label} onPress={show}>
          <Token of={creature ?? turn} />
          {current && (
            <span>
              {name} {progress && <small>{progress}</small>}
            </span>
          )}
        </Button>
      </Tip>
    </li>
  );
}

/** The round, and whose turn it is. `children` are buttons at its end. */
export function TurnOrder({ children }: { children?: ReactNode }): ReactElement | undefined {
  const { encounter } = usePlay().view;
  if (!encounter) return undefined;
  return (
    <section className="turn-order bar floating" aria-label="Turn order">
      <p>
        Round {encounter.round}
        {encounter.waiting && <span className="hint">Waiting…</span>}
      </p>
      <ol>
        {encounter.order.map((turn) => (
          <Turn key={turn.of} turn={turn} />
        ))}
      </ol>
      {children}
    </section>
  );
}
