import { ArrowLeftRight } from "lucide-react";
import type { ReactElement } from "react";
import { look as lookAt } from "../../../index.ts";
import { useClearOf } from "../../stage/uncover.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { Panel } from "../../ui/surfaces.tsx";
import { controlOf, knowsAll, usePlay } from "../play.ts";
import { Token } from "../token.tsx";
import { AttackChoice, useAttackButton, useChosenOdds } from "./attack-choice.tsx";
import { Findings } from "./findings.tsx";
import { type PairRuling, target, useRuling } from "./ruling.ts";
import { SideView, useSection } from "./side-view.tsx";

const close = (): void => target.set(undefined);

function Card({ ruling }: { ruling: PairRuling }): ReactElement {
  const play = usePlay();
  const { from, to, look } = ruling;
  const attackButton = useAttackButton(ruling, close);
  const section = useSection(ruling);
  const odds = useChosenOdds(ruling);
  const footer =
    section && odds ? (
      <>
        {odds}
        {attackButton}
      </>
    ) : (
      attackButton
    );
  // A seat is not told a foe's senses.
  const seemsUnseen = !knowsAll(play) && lookAt(play.scene, { from: to.id, to: from.id }).concealment === "total";
  const swap = (): void => {
    play.choose(to.id);
    target.set(from.id);
  };
  return (
    <Panel
      className="ruling"
      title={`${from.name} → ${to.name}`}
      badge={<Token of={to} />}
      actions={
        controlOf(play, to.id) && <IconButton icon={ArrowLeftRight} label="The other way round" onPress={swap} />
      }
      onClose={close}
      footer={from.side === to.side ? undefined : footer}
    >
      <Findings ruling={ruling} />
      {section && <SideView section={section} />}
      <AttackChoice
        ruling={ruling}
        reasons={look.reasons}
        caveat={seemsUnseen && `If ${to.name} has only ordinary senses.`}
      />
    </Panel>
  );
}

/** Shown while a creature is in hand and another has been pointed at. */
export function RulingCard(): ReactElement | undefined {
  const { scene } = usePlay();
  const ruling = useRuling();
  // Where they rest, so that a drag moves neither the card nor the map.
  const [to, from] = [ruling?.to, ruling?.from].map((creature) => scene.creatureById.get(creature?.id ?? "")?.at);
  useClearOf(".ruling", to, from);
  return ruling && <Card ruling={ruling} />;
}
