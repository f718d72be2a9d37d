// The setting for a group that keeps its own dice and sheets.
import { type ReactElement, useEffect } from "react";
import { useTable } from "../game-master-page/table.ts";
import { perform } from "../gameplay/acting/perform.ts";
import { usePlay } from "../gameplay/play.ts";
import { Switch } from "../ui/fields.tsx";
import { createStore } from "../ui/store.ts";

export function RulingsOnlyField(props: { value: boolean; onChange: (on: boolean) => unknown }): ReactElement {
  return (
    <Switch
      label="Rulings only"
      hint="Keep your own dice and sheets. The table rules on sight, cover, distance and modifiers."
      {...props}
    />
  );
}

/** The same field, for the open table. */
export function RulingsOnly(): ReactElement {
  const play = usePlay();
  return (
    <RulingsOnlyField value={play.view.rulingsOnly} onChange={(on) => perform(play, { do: "rulings-only", on })} />
  );
}

/** A table that has just been made for it. The setting is the game's and not the scene's, so it is sent once that opens. */
export const madeForRulingsOnly = createStore<string | undefined>(undefined);

export function StartRulingsOnly(): null {
  const { id, connection } = useTable();
  useEffect(() => {
    if (madeForRulingsOnly.get() !== id) return;
    madeForRulingsOnly.set(undefined);
    connection.send({ do: "rulings-only", on: true });
  }, [id, connection]);
  return null;
}
