// Sends an action, asks for any dice that it calls for, and says why if it is refused.
import type { Action, RollRequest } from "../../../play/index.ts";
import { createStore } from "../../ui/store.ts";
import { toast } from "../../ui/toasts.tsx";
import type { Gameplay } from "../play.ts";

/** What the dice show, by key. `null` leaves a roll to the referee. */
export type Rolls = Record<string, number | null>;

export interface DiceWanted {
  readonly requests: readonly RollRequest[];
  /** With nothing, the action is called off. */
  answer(rolls?: Rolls): void;
}

export const diceWanted = createStore<DiceWanted | undefined>(undefined);

async function askFor(requests: readonly RollRequest[]): Promise<Rolls | undefined> {
  const rolls = await new Promise<Rolls | undefined>((answer) => diceWanted.set({ requests, answer }));
  diceWanted.set(undefined);
  return rolls;
}

/** How the game master overrules the next thing that a creature does. */
export interface Overruling {
  readonly overrule?: true | undefined;
  readonly result?: "success" | "failure" | undefined;
}

export const overruling = createStore<Overruling>({});

type Performer = Pick<Gameplay, "send" | "master" | "accepts" | "view">;

const canOverrule = ({ view }: Performer, action: Action): boolean =>
  "who" in action && !Object.values(view.aims).some((how) => how.ofTable && how.action.do === action.do);

/** The same action with the limits set aside, if the game master could then take it. */
export function overruled(play: Performer, action: Action): Action | undefined {
  const forced = { ...action, overrule: true } as Action;
  return canOverrule(play, action) && play.accepts?.(forced) ? forced : undefined;
}

/** Resolves to whether it was done. */
export async function perform(play: Performer, wanted: Action): Promise<boolean> {
  const overrules = play.master && canOverrule(play, wanted);
  const action = overrules ? ({ ...overruling.get(), ...wanted } as Action) : wanted;
  let outcome = await play.send(action);
  for (let rolls: Rolls = {}; outcome.status === "needs-rolls"; ) {
    const typed = await askFor(outcome.rolls);
    if (!typed) return false;
    rolls = { ...rolls, ...typed };
    outcome = await play.send({ ...action, rolls } as Action);
  }
  if (outcome.status === "done") {
    // A result waits for an action that rolls.
    if (overrules) overruling.set(outcome.decided ? {} : { result: overruling.get().result });
    return true;
  }
  const forced = outcome.code && overruled(play, wanted);
  toast(outcome.reason, { fault: true, action: forced && { label: "Overrule", run: () => perform(play, forced) } });
  return false;
}
