import { CircleAlert, CloudOff, X } from "lucide-react";
import type { ReactElement } from "react";
import { Button, IconButton } from "./buttons.tsx";
import { createStore, useStore } from "./store.ts";
import { withoutPath } from "./wording.ts";

interface ToastOptions {
  readonly fault?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Toast extends ToastOptions {
  readonly text: string;
}

const MOST_SHOWN = 3;
const toasts = createStore<readonly Toast[]>([]);
const dismiss = (gone: Toast): void => toasts.set(toasts.get().filter((other) => other !== gone));

/** Takes away a toast that has stopped being true. */
export const withdraw = (text: string): void => toasts.set(toasts.get().filter((other) => other.text !== text));

/** Says something for a while: longer if there is more to read, or something to press. */
export function toast(text: string, options: ToastOptions = {}): void {
  const added = { text, ...options };
  toasts.set([...toasts.get().filter((other) => other.text !== text), added].slice(-MOST_SHOWN));
  setTimeout(dismiss, (options.action ? 12_000 : 3000) + 60 * text.length, added);
}

/** Tells why something failed. */
export function complain(reason: unknown): void {
  toast(withoutPath(reason instanceof Error ? reason.message : String(reason)), { fault: true });
}

export function Toasts(): ReactElement {
  return (
    // The attribute keeps toasts within reach while a dialog is open.
    <div className="toasts" aria-live="polite" data-react-aria-top-layer>
      {useStore(toasts).map((shown) => (
        <div key={shown.text} className="toast" role={shown.fault ? "alert" : "status"}>
          {shown.fault && <CircleAlert aria-hidden />}
          <p>{shown.text}</p>
          {shown.action && (
            <Button
              label={shown.action.label}
              tone="quiet"
              onPress={() => {
                dismiss(shown);
                shown.action?.run();
              }}
            />
          )}
          <IconButton icon={X} label="Dismiss" onPress={() => dismiss(shown)} />
        </div>
      ))}
    </div>
  );
}

/** `unsent`: something that was done on the page has yet to be answered. */
export function AwayBanner({ unsent }: { unsent: boolean }): ReactElement {
  return (
    <div className="away" role="status">
      <CloudOff aria-hidden />
      <p>
        <strong>{unsent ? "Not saved yet." : "The server is away."}</strong>{" "}
        {unsent
          ? "What you did will be done, once, when the server answers."
          : "This page will catch up when it returns."}
      </p>
    </div>
  );
}
