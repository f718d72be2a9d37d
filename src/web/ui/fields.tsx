// Form fields. Those that are typed in report once, on Enter or on leaving, so that one change is one step to undo.
import { Check, Minus } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from "react";
import * as Aria from "react-aria-components";
import { MIXED, type Mixed, toggled } from "./mixed.ts";
import { inWords } from "./wording.ts";

export { inWords };

interface FieldProps<T> {
  label: string;
  /** A line of help below it. */
  hint?: string;
  value: T | Mixed;
  onChange: (value: T) => void;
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
  const input = useRef<HTMLInputElement>(null);
  // React's own `autoFocus` comes so early that a dialog beneath this field's takes the focus back.
  useEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus]);
  const given = value === MIXED ? "" : value;
  const finish = (text: string | undefined): void => {
    const wrong = text === undefined ? undefined : fault?.(text);
    setComplaint(wrong);
    if (wrong) return;
    setTyped(undefined);
    // Text that is typed and rubbed out again leaves mixed values as they were.
    if (text !== undefined && text !== given) onChange(text);
  };
  return (
    <Aria.TextField
      className="field"
      value={typed ?? given}
      onChange={setTyped}
      isInvalid={!!complaint}
      validationBehavior="aria"
    >
      <Aria.Label>{label}</Aria.Label>
      <div className="input">
        <Aria.Input
          ref={input}
          inputMode={inputMode}
          placeholder={value === MIXED ? "Mixed" : placeholder}
          autoComplete="off"
          list={suggestions && list}
          onFocus={(event) => event.target.select()}
          onBlur={() => finish(typed?.trim())}
          onKeyDown={(event) => {
            if (event.key === "Escape") finish(undefined);
            if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
            // With no form to submit, the key would go on to press a button that the change brings up.
            if (!event.currentTarget.form) event.preventDefault();
            finish(typed?.trim());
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
  whole?: boolean;
  /** What else is wrong with a number, if anything. */
  fault?: (value: number | undefined) => string | undefined;
}

const shown = (value: number): string => String(Math.round(value * 100) / 100);

/** An empty field is `undefined`. */
export function NumberField({ value, onChange, placeholder, min, max, whole, ...rest }: NumberProps): ReactElement {
  const fault = (text: string): string | undefined => {
    if (text === "") return rest.fault?.(undefined);
    if (!Number.isFinite(Number(text))) return "Give a number, such as 5 or 2.5.";
    if (whole && !Number.isInteger(Number(text))) return "Give a whole number.";
    if (min !== undefined && Number(text) < min) return `At least ${shown(min)}.`;
    return max !== undefined && Number(text) > max ? `At most ${shown(max)}.` : rest.fault?.(Number(text));
  };
  return (
    <TextField
      {...rest}
      // A phone's number pad has no minus sign.
      inputMode={min !== undefined && min >= 0 ? "decimal" : undefined}
      value={typeof value === "number" ? shown(value) : (value ?? "")}
      placeholder={typeof placeholder === "number" ? shown(placeholder) : placeholder}
      fault={fault}
      onChange={(text) => onChange(text === "" ? undefined : Number(text))}
    />
  );
}

export const labelOf = (label: string, value: unknown): string => (value === MIXED ? `${label}: mixed` : label);

export function Switch({ label, hint, value, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <Aria.Switch className="switch" aria-label={labelOf(label, value)} isSelected={value === true} onChange={onChange}>
      <span>
        {labelOf(label, value)}
        {hint && <span className="hint">{hint}</span>}
      </span>
      <span className="track" data-mixed={value === MIXED || undefined} />
    </Aria.Switch>
  );
}

export interface Option<T extends string> {
  readonly value: T;
  readonly label: string;
  /** Shown before the label of a chip. */
  readonly badge?: ReactNode;
}

/** Names as options: `deep-water` reads "Deep water". */
export function optionsOf<T extends string>(values: readonly T[]): Option<T>[] {
  return values.map((value) => ({ value, label: inWords(value) }));
}

type OptionsProps<T extends string, Value> = FieldProps<Value> & { options: readonly Option<T>[] };

const NO_OPTION = "\n";

/** One of many. It is the browser's own list, which is the best there is on a tablet or phone. */
export function Select<T extends string>({ label, hint, value, onChange, options }: OptionsProps<T, T>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="input select">
        <select
          id={id}
          value={value === MIXED ? NO_OPTION : value}
          onChange={(event) => onChange(event.target.value as T)}
        >
          {value === MIXED && (
            <option value={NO_OPTION} disabled>
              Mixed
            </option>
          )}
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
    <Aria.RadioGroup
      className="field"
      orientation="horizontal"
      value={value === MIXED ? null : value}
      onChange={(next) => onChange(next as T)}
    >
      <Aria.Label>{labelOf(label, value)}</Aria.Label>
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

interface SharedChipsProps<T extends string> {
  label: string;
  hint?: string;
  options: readonly Option<T>[];
  /** What each of the things has. A chip that only some have shows a dash, and a press gives it to all. */
  lists: readonly (readonly T[])[];
  onToggle: (value: T, wanted: boolean) => void;
}

/** Any number of a few, for several things at once. */
export function SharedChips<T extends string>(props: SharedChipsProps<T>): ReactElement {
  const { label, hint, options, lists, onToggle } = props;
  const ticked = options.map(({ value }) => value).filter((value) => lists.every((list) => list.includes(value)));
  return (
    <Aria.CheckboxGroup className="field" value={ticked}>
      <Aria.Label>{label}</Aria.Label>
      <div className="chips">
        {options.map(({ value, label, badge }) => {
          const mixed = !ticked.includes(value) && lists.some((list) => list.includes(value));
          return (
            <Aria.Checkbox
              key={value}
              value={value}
              className="chip"
              isIndeterminate={mixed}
              onChange={(wanted) => onToggle(value, wanted)}
            >
              {mixed ? <Minus aria-hidden /> : <Check aria-hidden />}
              {badge}
              {label}
            </Aria.Checkbox>
          );
        })}
      </div>
      <Hint text={hint} />
    </Aria.CheckboxGroup>
  );
}

type ChipsProps<T extends string> = Omit<OptionsProps<T, readonly T[]>, "value"> & { value: readonly T[] };

/** Any number of a few. */
export function Chips<T extends string>({ value, onChange, ...props }: ChipsProps<T>): ReactElement {
  return <SharedChips {...props} lists={[value]} onToggle={(item, wanted) => onChange(toggled(value, item, wanted))} />;
}
