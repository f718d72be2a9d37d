import { Dices } from "lucide-react";
import type { FormEvent, ReactElement } from "react";
import * as Aria from "react-aria-components";
import { Button } from "../../ui/buttons.tsx";
import { useStore } from "../../ui/store.ts";
import { Dialog } from "../../ui/surfaces.tsx";
import { diceWanted } from "./perform.ts";

/** Asks for the rolls of a table that uses real dice. */
export function DiceDialog(): ReactElement | undefined {
  const wanted = useStore(diceWanted);
  if (!wanted) return undefined;
  const { requests, answer } = wanted;
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    answer(Object.fromEntries(requests.map(({ key }) => [key, form.get(key) ? Number(form.get(key)) : null])));
  };
  return (
    <Dialog title="What do the dice show?" className="dice" onClose={() => answer()}>
      <Aria.Form className="stack" onSubmit={submit}>
        {requests.map(({ key, label, dice, least, most }, position) => {
          const fault = (text: string): string | undefined =>
            text === "" || (Number.isInteger(Number(text)) && Number(text) >= least && Number(text) <= most)
              ? undefined
              : `Give a whole number from ${least} to ${most}.`;
          return (
            <Aria.TextField key={key} name={key} className="field" autoFocus={position === 0} validate={fault}>
              <Aria.Label>{label}</Aria.Label>
              <div className="input">
                <Aria.Input inputMode="numeric" autoComplete="off" placeholder={`${least} to ${most}`} />
                <span className="unit">{dice}</span>
              </div>
              <Aria.FieldError className="hint fault" />
            </Aria.TextField>
          );
        })}
        <p className="hint">Leave out any bonus. An empty box is rolled for you.</p>
        <div className="columns">
          <Button
            icon={Dices}
            label="Roll for me"
            onPress={() => answer(Object.fromEntries(requests.map(({ key }) => [key, null])))}
          />
          <Button label="Use these" tone="primary" type="submit" />
        </div>
      </Aria.Form>
    </Dialog>
  );
}
