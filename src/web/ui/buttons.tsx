import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button as AriaButton, type Placement, ToggleButton, Tooltip, TooltipTrigger } from "react-aria-components";
import { usePending } from "./once.ts";
import { capsOf, type Shortcut, useShortcut } from "./shortcuts.ts";

export function Keys({ keys }: { keys: string }): ReactElement {
  return (
    <span className="keys">
      {capsOf(keys).map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}

interface TipProps {
  text: ReactNode;
  shortcut?: Shortcut;
  side?: Placement;
  children: ReactNode;
}

/** A tooltip for the button inside it. */
export function Tip({ text, shortcut, side = "bottom", children }: TipProps): ReactElement {
  return (
    <TooltipTrigger delay={450} closeDelay={0}>
      {children}
      <Tooltip className="tip" placement={side} offset={10}>
        {text}
        {shortcut && <Keys keys={shortcut.keys[0]} />}
      </Tooltip>
    </TooltipTrigger>
  );
}

export interface ButtonProps {
  /** Its accessible name, and its text or tooltip. */
  label: string;
  icon?: LucideIcon;
  /** Shown before the label. */
  badge?: ReactNode;
  /** Shown in the tooltip, and bound to `onPress`. */
  shortcut?: Shortcut;
  /** A tooltip that says more than the label. */
  tip?: string;
  tipSide?: Placement;
  tone?: "plain" | "quiet" | "primary" | "danger";
  /** Given, it is a toggle. */
  isSelected?: boolean;
  isDisabled?: boolean;
  type?: "submit";
  /** The id of the form that it submits, if it stands outside that. */
  form?: string;
  autoFocus?: boolean;
  /** It is meant to be pressed again and again, like Undo. Any other button takes a double click as one press. */
  repeats?: boolean;
  /** If it returns a promise, the button is pending until that settles. */
  onPress?: () => unknown;
}

function Pressable({ iconOnly, ...props }: ButtonProps & { iconOnly: boolean }): ReactElement {
  const {
    label,
    icon: Icon,
    shortcut,
    tip,
    tipSide,
    tone,
    isSelected,
    isDisabled,
    type,
    form,
    autoFocus,
    repeats,
  } = props;
  const once = usePending(props.onPress);
  const onPress = () => void (repeats ? props.onPress?.() : once.onPress());
  const onKey = ({ repeat }: KeyboardEvent) => void ((repeats || !repeat) && onPress());
  useShortcut(shortcut, isDisabled || !props.onPress ? undefined : onKey);
  const shared = {
    className: `button ${tone ?? (iconOnly ? "quiet" : "plain")}${iconOnly ? " icon-only" : ""}`,
    "aria-label": label,
    isDisabled,
    "aria-disabled": once["aria-disabled"],
    "data-repeats": repeats || undefined,
    onPress,
    children: (
      <>
        {Icon && <Icon aria-hidden />}
        {props.badge}
        {!iconOnly && <span>{label}</span>}
      </>
    ),
  };
  const button =
    isSelected === undefined ? (
      <AriaButton {...shared} {...{ type, form, autoFocus }} />
    ) : (
      <ToggleButton {...shared} isSelected={isSelected} />
    );
  if (!iconOnly && !tip && !shortcut) return button;
  return (
    <Tip text={tip ?? label} shortcut={shortcut} side={tipSide}>
      {button}
    </Tip>
  );
}

export function Button(props: ButtonProps): ReactElement {
  return <Pressable {...props} iconOnly={false} />;
}

export function IconButton(props: ButtonProps & { icon: LucideIcon }): ReactElement {
  return <Pressable {...props} iconOnly />;
}
