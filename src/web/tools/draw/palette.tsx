import { Search, X } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { Autocomplete, Input, TextField } from "react-aria-components";
import type { Board } from "../../../scene/index.ts";
import { Swatch } from "../../editing/swatch.tsx";
import { useTable } from "../../game-master-page/table.ts";
import { nameOfType } from "../../inspector/piece-form.tsx";
import { IconButton, Keys } from "../../ui/buttons.tsx";
import { Choices, type ListedChoice } from "../../ui/choices.tsx";
import { defineShortcut, useShortcut } from "../../ui/shortcuts.ts";

const FIND = defineShortcut("Drawing", "Search the palette", "/");

function choiceOf(board: Board, type: string): ListedChoice {
  const about = board.rules.terrain[type].summary;
  return { id: type, name: nameOfType(board, type), about, picture: <Swatch piece={{ type }} size={40} /> };
}

/** Those whose name starts so, then those with it in their name, then those with it in their rule. */
function matching(choices: readonly ListedChoice[], typed: string): ListedChoice[] {
  const sought = typed.trim().toLowerCase();
  const rank = ({ id, name, about }: ListedChoice): number =>
    [
      name.toLowerCase().startsWith(sought),
      `${name} ${id}`.toLowerCase().includes(sought),
      about.toLowerCase().includes(sought),
    ].indexOf(true);
  return choices.filter((choice) => rank(choice) >= 0).sort((a, b) => rank(a) - rank(b));
}

interface PaletteProps {
  types: readonly string[];
  /** Listed after the first of the types. */
  extra?: ListedChoice | undefined;
  chosen: string;
  onChoose: (type: string) => void;
}

/** A list of no more than this is read at a glance, and needs no search. */
const FEW = 12;

export function Palette({ types, extra, chosen, onChoose }: PaletteProps): ReactElement {
  const { board } = useTable().scene;
  const [typed, setTyped] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const choices = useMemo(
    () =>
      matching(
        types.flatMap((type, i) => [choiceOf(board, type), ...(extra && i === 0 ? [extra] : [])]),
        typed,
      ),
    [board, types, extra, typed],
  );
  useShortcut(FIND, () => input.current?.focus());
  const list = <Choices label="Palette" {...{ choices, chosen, onChoose }} />;
  if (types.length <= FEW) return list;
  return (
    <Autocomplete inputValue={typed} onInputChange={setTyped}>
      <TextField className="input search" aria-label={FIND.label}>
        <Search aria-hidden />
        <Input ref={input} onFocus={({ target }) => target.select()} placeholder="Search by name or rule" />
        {typed ? (
          <IconButton icon={X} label="Clear the search" onPress={() => setTyped("")} />
        ) : (
          <Keys keys={FIND.keys[0]} />
        )}
      </TextField>
      {list}
    </Autocomplete>
  );
}
