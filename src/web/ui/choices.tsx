import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import * as Aria from "react-aria-components";
import { MIXED, type Mixed } from "./mixed.ts";

export interface ListedChoice {
  readonly id: string;
  readonly name: string;
  /** A line below the name. */
  readonly about: string;
  readonly picture: ReactNode;
}

interface ChoicesProps {
  label: string;
  choices: readonly ListedChoice[];
  chosen: string;
  onChoose: (id: string) => void;
}

/** A list to pick one from, each with a picture and a line about it. */
export function Choices({ label, choices, chosen, onChoose }: ChoicesProps): ReactElement {
  return (
    <Aria.ListBox
      className="choices"
      aria-label={label}
      items={choices}
      selectionMode="single"
      escapeKeyBehavior="none"
      selectedKeys={[chosen]}
      // Choosing the chosen one again empties the selection.
      onSelectionChange={(keys) => onChoose(String([...keys][0] ?? chosen))}
      renderEmptyState={() => <p className="hint">Nothing matches.</p>}
    >
      {({ name, about, picture }) => (
        <Aria.ListBoxItem className="choice" textValue={name}>
          {picture}
          <span className="grow">
            <Aria.Text slot="label">{name}</Aria.Text>
            <Aria.Text slot="description" className="hint">
              {about}
            </Aria.Text>
          </span>
          <Check aria-hidden />
        </Aria.ListBoxItem>
      )}
    </Aria.ListBox>
  );
}

const COLOURS = {
  Red: "#cf3b2f",
  Orange: "#ff9d3c",
  Yellow: "#f2d450",
  Green: "#3f9e52",
  Blue: "#2b6fce",
  Purple: "#8a4fd0",
  White: "#f4f1e8",
  Black: "#2c2a2e",
};

interface ColourProps {
  /** What having no colour of its own is called. */
  none: string;
  value: string | undefined | Mixed;
  onChange: (colour: string | undefined) => void;
}

export function ColourField({ none, value = "", onChange }: ColourProps): ReactElement {
  const named = Object.entries({ [none]: "", ...COLOURS });
  const colours = value === MIXED || named.some(([, colour]) => colour === value) ? named : [...named, [value, value]];
  return (
    <Aria.RadioGroup
      className="field"
      orientation="horizontal"
      value={value === MIXED ? null : value}
      onChange={(next) => onChange(next || undefined)}
    >
      <Aria.Label>Colour: {colours.find(([, colour]) => colour === value)?.[0].toLowerCase() ?? "mixed"}</Aria.Label>
      <div className="colours">
        {colours.map(([name, colour]) => (
          <Aria.Radio key={name} value={colour} aria-label={name}>
            <span title={name} style={colour ? { background: colour } : undefined} />
          </Aria.Radio>
        ))}
      </div>
    </Aria.RadioGroup>
  );
}
