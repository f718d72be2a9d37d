// What the game master's page and a player's both give to the components that play the game.
import { createContext, useContext } from "react";
import type { Scene } from "../../index.ts";
import type { Action, Control, Game, LogEntry, Previewing, View } from "../../play/index.ts";
import type { Creature } from "../../scene/index.ts";
import type { RequestOutcome } from "../../server/protocol.ts";
import "./playing.css";

export interface Gameplay {
  readonly view: View;
  /** The view's scene, compiled. */
  readonly scene: Scene;
  /** Given only with the game master's own view. */
  readonly game?: Game | undefined;
  readonly log: readonly LogEntry[];
  /** The game master may set the rules aside. */
  readonly master: boolean;
  /** The creature in hand: rulings are from its place, and the buttons are its actions. */
  readonly who: Creature | undefined;
  /** An action has been sent, and its answer is overdue. */
  readonly stalled: boolean;
  choose(id: string): void;
  send(action: Action): Promise<RequestOutcome>;
  /** The scene on which the server will plan this creature's actions. */
  plansOn(who: Creature): Scene;
  /** Whether the server would take an action. Only the game master's page can tell. */
  accepts?(action: Action): boolean;
}

export const PlayContext = createContext<Gameplay | undefined>(undefined);

export function usePlay(): Gameplay {
  return useContext(PlayContext) as Gameplay;
}

/** Absent for a creature that this page does not run. */
export function controlOf({ view }: Pick<Gameplay, "view">, id: string | undefined): Control | undefined {
  return view.controls.find((control) => control.id === id);
}

/** It takes turns in a running encounter. */
export const isInEncounter = ({ encounter }: View, id: string): boolean =>
  encounter !== undefined && !encounter.bystanders.includes(id);

export function previewingOf(play: Pick<Gameplay, "view" | "plansOn">, who: Creature, overrule = false): Previewing {
  return { scene: play.plansOn(who), creature: who, turn: controlOf(play, who.id) as Control, overrule };
}

/** Only the game master's own view holds the whole truth. */
export const knowsAll = ({ view }: Pick<Gameplay, "view">): boolean => view.squares === undefined;

export function nameIn({ scene }: Pick<Gameplay, "scene">, id: string): string {
  return scene.creatureById.get(id)?.name ?? id;
}
