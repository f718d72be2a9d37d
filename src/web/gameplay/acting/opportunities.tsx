import { Sword } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../ui/buttons.tsx";
import { nameIn, usePlay } from "../play.ts";
import { Token } from "../token.tsx";
import { perform } from "./perform.ts";

const CAUSES = { "leaving-reach": "leaves", acting: "gives an opening within" };

/** The attacks of opportunity that wait to be taken or let go. */
export function Opportunities(): ReactElement[] {
  const play = usePlay();
  const { label = "Attack of opportunity", when } = play.scene.board.rules.actions.opportunity ?? {};
  const cause = when ? CAUSES[when] : "moves within";
  return (play.view.encounter?.openings ?? []).flatMap(({ who, target }) => {
    const creature = play.scene.creatureById.get(who);
    if (!creature) return [];
    return (
      <section key={`${who} ${target}`} className="opening row floating" aria-label={label}>
        <Token of={creature} />
        <p role="status">
          <strong>{label}</strong>
          <span className="hint">{`${nameIn(play, target)} ${cause} the reach of ${creature.name}.`}</span>
        </p>
        <Button label="Let it go" onPress={() => perform(play, { do: "opportunity", who, target, decline: true })} />
        <Button
          icon={Sword}
          label="Strike"
          tone="primary"
          onPress={() => perform(play, { do: "opportunity", who, target })}
        />
      </section>
    );
  });
}
