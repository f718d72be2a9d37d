// The ruling on a marked square, where a foe is known to hide.

import { Ear } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { distanceBetween, EPSILON, type Point } from "../../geometry/index.ts";
import { attacksOnSquare } from "../../play/index.ts";
import { type Creature, describePlace } from "../../scene/index.ts";
import { placeAimedAt } from "../gameplay/acting/aim.ts";
import { usePlay } from "../gameplay/play.ts";
import { AttackChoice, useAttackButton } from "../gameplay/sight/attack-choice.tsx";
import { markedCells } from "../gameplay/sight/knowledge.ts";
import { target } from "../gameplay/sight/ruling.ts";
import { useClearOf } from "../stage/uncover.ts";
import { createStore, useStore } from "../ui/store.ts";
import { Panel } from "../ui/surfaces.tsx";

/** The centre of the marked cell that was tapped, in squares. */
export const hiddenFoe = createStore<Point | undefined>(undefined);
const close = (): void => hiddenFoe.set(undefined);

function Card({ from, at }: { from: Creature; at: Point }): ReactElement {
  const play = usePlay();
  const { scene, view } = play;
  const { board } = scene;
  const attacks = attacksOnSquare(view, scene, from, placeAimedAt(play, at));
  const ruling = { from, attacks, assumedAc: board.rules.creature.ac };
  const [cell] = board.space.cells.names;
  const isOwnMark = attacks.some(({ aim }) => aim === "pinpoint");
  useClearOf(".ruling", at, from.at);
  return (
    <Panel
      className="ruling"
      title={`${from.name} → ${describePlace(board, at)}`}
      onClose={close}
      footer={useAttackButton(ruling, close)}
    >
      <div className="findings">
        <p className="verdict" data-concealment="total">
          <Ear aria-hidden />
          {isOwnMark
            ? `Hidden: last known to be in this ${cell}`
            : `Undetected: only an ally has placed it in this ${cell}`}
        </p>
      </div>
      <AttackChoice ruling={ruling} />
    </Panel>
  );
}

export function HiddenFoeCard(): ReactElement | undefined {
  const play = usePlay();
  const tapped = useStore(hiddenFoe);
  const isFree = useStore(target) === undefined;
  const isMarked = (at: Point): boolean =>
    markedCells(play).some((cell) => distanceBetween(cell, at) < EPSILON) &&
    !play.scene.creatures.some((seen) => distanceBetween(seen.at, at) < seen.size / 2);
  const at = tapped && isFree && isMarked(tapped) ? tapped : undefined;
  useEffect(() => {
    if (tapped && !at) close();
  }, [tapped, at]);
  return play.who && at && <Card from={play.who} at={at} />;
}
