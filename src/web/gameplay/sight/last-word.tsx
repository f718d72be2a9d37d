// A finding on the ruling card, which the game master can set for the pair until either moves.
import { ChevronDown, Circle, CircleDot, Gavel, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "react-aria-components";
import type { Action } from "../../../play/index.ts";
import { Menu, MenuItem } from "../../ui/surfaces.tsx";
import { perform } from "../acting/perform.ts";
import { usePlay } from "../play.ts";
import type { PairRuling } from "./ruling.ts";

export type Word = Omit<Action<"rule">, "do" | "from" | "to">;

interface LastWordProps {
  ruling: PairRuling;
  /** Of what is set: "cover". */
  name: string;
  value: string;
  choices: readonly { readonly label: string; readonly word: Word }[];
  /** Given while the game master's word stands. */
  lift: Word | undefined;
}

export function LastWord({ ruling: { from, to }, name, value, choices, lift }: LastWordProps): ReactElement {
  const play = usePlay();
  const rule = (word: Word) => () => perform(play, { do: "rule", from: from.id, to: to.id, ...word });
  const set = lift && <Gavel role="img" aria-label="Set by the game master" />;
  if (!play.master) {
    return (
      <span className="last-word" data-set={!!lift}>
        {value}
        {set}
      </span>
    );
  }
  const button = (
    <Button className="last-word" data-set={!!lift} aria-label={`Set the ${name}, now ${value.toLowerCase()}`}>
      {value}
      {set ?? <ChevronDown aria-hidden />}
    </Button>
  );
  return (
    <Menu button={button}>
      {choices.map(({ label, word }) => (
        <MenuItem key={label} icon={label === value ? CircleDot : Circle} label={label} onAction={rule(word)} />
      ))}
      {lift && <MenuItem icon={Undo2} label="Lift my ruling" onAction={rule(lift)} />}
    </Menu>
  );
}
