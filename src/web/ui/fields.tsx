// Form fields. Those that are typed in report once, on Enter or on leaving, so that one change is one step to undo.
import { Check } from "lucide-react";
import { type ReactElement, useId, useState } from "react";
import * as Aria from "react-aria-components";

interface FieldProps<T, Changed = T> {
  label: string;
  /** A line of help below it. */
  hint?: string;
  value: T;
  onChange: (value: Changed) => void;
}

function Hint({ text }: { text?: string }): ReactElement | null {
  return text ? (
    <Aria.Text slot="description" className="hint">
      {text}
    </Aria.Text>
  ) : null;
}

interface TextProps extends FieldProps<string> {
  placeholder?: string;
  /** Shown after the value: "ft". */
  unit?: string;
  /** Values to offer while typing. */
  suggestions?: readonly string[];
  inputMode?: "decimal";
  autoFocus?: boolean;
  /** What is wrong with the text, if anything. Such text is not reported. */
  fault?: (text: string) => string | undefined;
}

export function TextField(props: TextProps): ReactElement {
  const { label, hint, value, onChange, placeholder, unit, suggestions, inputMode, autoFocus, fault } = props;
  const [typed, setTyped] = useState<string>();
  const [complaint, setComplaint] = useState<string>();
  const list = useId();
  const finish = (text: string | undefined): void => {
    const wrong = text === undefined ? undefined : fault?.(text);
    setComplaint(wrong);
    if (wrong) return;
    setTyped(undefined);
    if (text !== undefined && text !== value) onChange(text);
  };
  return (
    <Aria.TextField
      className="field"
      value={typed ?? value}
      onChange={setTyped}
      isInvalid={!!complaint}
      validationBehavior="aria"
    >
      <Aria.Label>{label}</Aria.Label>
      <div className="input">
        <Aria.Input
          {...{ placeholder, inputMode, autoFocus }}
          autoComplete="off"
          list={suggestions && list}
          onFocus={(event) => event.target.select()}
          onBlur={() => finish(typed?.trim())}
          onKeyDown={({ key }) => {
            if (key === "Enter") finish(typed?.trim());
            if (key === "Escape") finish(undefined);
          }}
        />
        {unit && <span className="unit">{unit}</span>}
      </div>
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
      <Aria.FieldError className="hint fault">{complaint}</Aria.FieldError>
      <Hint text={hint} />
    </Aria.TextField>
  );
}

interface NumberProps extends FieldProps<number | undefined> {
  /** What it counts as when left empty. */
  placeholder?: string | number;
  unit?: string;
  min?: number;
  max?: number;
}

const shown = (value: number): string => String(Math.round(value * 100) / 100);

/** An empty field is `undefined`. */
export function NumberField({ value, onChange, placeholder, min, max, ...rest }: NumberProps): ReactElement {
  const fault = (text: string): string | undefined => {
    if (text === "") return undefined;
    if (!Number.isFinite(Number(text))) return "Give a number, such as 5 or 2.5.";
    if (min !== undefined && Number(text) < min) return `At least ${shown(min)}.`;
    return max !== undefined && Number(text) > max ? `At most ${shown(max)}.` : undefined;
  };
  return (
    <TextField
      {...rest}
      // A phone's number pad has no minus sign.
      inputMode={min !== undefined && min >= 0 ? "decimal" : undefined}
      value={value === undefined ? "" : shown(value)}
      placeholder={typeof placeholder === "number" ? shown(placeholder) : placeholder}
      fault={fault}
      onChange={(text) => onChange(text === "" ? undefined : Number(text))}
    />
  );
}

export function Switch({ label, hint, value, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <Aria.Switch className="switch" aria-label={label} isSelected={value} onChange={onChange}>
      <span>
        {label}
        {hint && <span className="hint">{hint}</span>}
      </span>
      <span className="track" />
    </Aria.Switch>
  );
}

export interface Option<T extends string> {
  readonly value: T;
  readonly label: string;
}

/** Names as options: `deep-water` reads "Deep water". */
export function optionsOf<T extends string>(values: readonly T[]): Option<T>[] {
  return values.map((value) => ({ value, label: inWords(value) }));
}

/** `seeThrough` and `see-through` both read "See through". A name with a capital of its own stays as written. */
export function inWords(name: string): string {
  if (!/^\p{Ll}/u.test(name)) return name;
  const words = name.replace(/([a-z])([A-Z])/g, (_, a, b) => `${a} ${b.toLowerCase()}`).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

type OptionsProps<T extends string, Value> = FieldProps<Value> & { options: readonly Option<T>[] };

/** One of many. It is the browser's own list, which is the best there is on a tablet or phone. */
export function Select<T extends string>({ label, hint, value, onChange, options }: OptionsProps<T, T>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="input select">
        <select id={id} value={value} onChange={(event) => onChange(event.target.value as T)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      </div>
      {hint && <span className="hint">{hint}</span>}
    </div>
  );
}

/** One of a few, side by side. */
export function Segments<T extends string>({
  label,
  hint,
  value,
  onChange,
  options,
}: OptionsProps<T, T>): ReactElement {
  return (
    <Aria.RadioGroup className="field" orientation="horizontal" value={value} onChange={(next) => onChange(next as T)}>
      <Aria.Label>{label}</Aria.Label>
      <div className="segments">
        {options.map((option) => (
          <Aria.Radio key={option.value} value={option.value}>
            {option.label}
          </Aria.Radio>
        ))}
      </div>
      <Hint text={hint} />
    </Aria.RadioGroup>
  );
}

/** Any number of a few. */
export function Chips<T extends string>(props: OptionsProps<T, readonly T[]>): ReactElement {
  const { label, hint, value, onChange, options } = props;
  return (
    <Aria.CheckboxGroup className="field" value={[...value]} onChange={(next) => onChange(next as T[])}>
      <Aria.Label>{label}</Aria.Label>
      <div className="chips">
        {options.map((option) => (
          <Aria.Checkbox key={option.value} value={option.value} className="chip">
            <Check aria-hidden />
            {option.label}
          </Aria.Checkbox>
        ))}
      </div>
      <Hint text={hint} />
    </Aria.CheckboxGroup>
  );
}
