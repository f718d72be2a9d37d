// What floats over the map: panels, dialogs and menus.
import { ChevronRight, type LucideIcon, X } from "lucide-react";
import { type ReactElement, type ReactNode, useId, useState } from "react";
import * as Aria from "react-aria-components";
import { Button, type ButtonProps, IconButton, Keys } from "./buttons.tsx";
import type { Shortcut } from "./shortcuts.ts";

interface PanelProps {
  title: string;
  /** Its accessible name, if that is not its title. */
  label?: string;
  /** Shown before the title: a swatch or a token. */
  badge?: ReactNode;
  /** Buttons beside the title. */
  actions?: ReactNode;
  /** It stays in view while the body scrolls. */
  footer?: ReactNode;
  /** The last button in the footer. Enter in a field presses it; with no field, give it `autoFocus`. */
  submit?: ButtonProps;
  className?: string;
  onClose?: () => void;
  children?: ReactNode;
}

function Frame({ title, badge, actions, footer, submit, onClose, children }: PanelProps): ReactElement {
  const form = useId();
  const submitIfSound = (): unknown => {
    const faulty = document.getElementById(form)?.querySelector<HTMLElement>("input[aria-invalid=true]");
    return faulty ? faulty.focus() : submit?.onPress?.();
  };
  return (
    <>
      <header>
        {badge}
        <h2>{title}</h2>
        {actions}
        {onClose && <IconButton icon={X} label="Close" onPress={onClose} />}
      </header>
      {submit ? (
        <form id={form} className="panel-body" onSubmit={(event) => event.preventDefault()}>
          {children}
        </form>
      ) : (
        children && <div className="panel-body">{children}</div>
      )}
      {(footer || submit) && (
        <footer>
          {footer}
          {submit && <Button tone="primary" {...submit} type="submit" form={form} onPress={submitIfSound} />}
        </footer>
      )}
    </>
  );
}

/** A region that is named by its title. */
export function Panel(props: PanelProps): ReactElement {
  return (
    <section className={`panel floating ${props.className ?? ""}`} aria-label={props.label ?? props.title}>
      <Frame {...props} />
    </section>
  );
}

/** It is open for as long as it is rendered. */
export function Dialog(props: PanelProps & { onClose: () => void }): ReactElement {
  return (
    <Aria.ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={props.onClose}>
      <Aria.Modal className={`modal ${props.className ?? ""}`}>
        <Aria.Dialog className="panel floating" aria-label={props.title}>
          <Frame {...props} />
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}

/** A part of a panel that folds away. `summary` tells what is in it while it is folded. */
export function Fold(props: { title: string; summary?: string; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className="fold" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRight aria-hidden />
        <span>{props.title}</span>
        <span className="hint">{props.summary}</span>
      </summary>
      {open && <div className="stack">{props.children}</div>}
    </details>
  );
}

/** `button` opens it. */
export function Menu({ button, children }: { button: ReactElement; children: ReactNode }): ReactElement {
  return (
    <Aria.MenuTrigger>
      {button}
      <Aria.Popover className="floating popover" offset={10}>
        <Aria.Menu className="menu">{children}</Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}

interface FlyoutProps {
  label: string;
  /** It opens the flyout. */
  button: ReactElement;
  side?: Aria.Placement;
  children: Aria.DialogProps["children"];
}

/** A few controls beside a button. */
export function Flyout({ label, button, side, children }: FlyoutProps): ReactElement {
  return (
    <Aria.DialogTrigger>
      {button}
      <Aria.Popover className="floating popover" placement={side} offset={14}>
        <Aria.Dialog className="flyout stack" aria-label={label}>
          {children}
        </Aria.Dialog>
      </Aria.Popover>
    </Aria.DialogTrigger>
  );
}

interface MenuItemProps {
  label: string;
  icon?: LucideIcon;
  shortcut?: Shortcut;
  danger?: boolean;
  onAction: () => void;
}

export function MenuItem({ label, icon: Icon, shortcut, danger, onAction }: MenuItemProps): ReactElement {
  return (
    <Aria.MenuItem className={danger ? "menu-item danger" : "menu-item"} textValue={label} onAction={onAction}>
      {Icon && <Icon aria-hidden />}
      <Aria.Text slot="label">{label}</Aria.Text>
      {shortcut && <Keys keys={shortcut.keys[0]} />}
    </Aria.MenuItem>
  );
}

/** A whole page that has one thing to say. */
export function Notice({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <main className="notice">
      <img src="/icon.svg" alt="" width={56} height={56} />
      <h1>{title}</h1>
      {children}
    </main>
  );
}
