// What the game master's page and a player's both give to the components that play the game.
import { createContext, useContext } from "react";
import type { Action, Control, Game, LogEntry, View } from "../../play/index.ts";
import type { Previewing } from "../../play/view/previews.ts";
import type { Creature } from "../../scene/creatures.ts";
import type { Scene } from "../../scene/scene.ts";
import type { Outcome } from "../../server/protocol.ts";
import "./playing.css";

export interface Play {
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
  send(action: Action): Promise<Outcome>;
  /** The scene on which the server will plan this creature's actions. */
  plansOn(who: Creature): Scene;
  /** Whether the server would take an action. Only the game master's page can tell. */
  accepts?(action: Action): boolean;
}

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  return useContext(PlayContext) as Play;
}

/** Absent for a creature that this page does not run. */
export function controlOf({ view }: Pick<Play, "view">, id: string | undefined): Control | undefined {
  return view.controls.find((control) => control.id === id);
}

export function previewingOf(play: Pick<Play, "view" | "plansOn">, who: Creature, overrule = false): Previewing {
  return { scene: play.plansOn(who), creature: who, turn: controlOf(play, who.id) as Control, overrule };
}

/** Only the game master's own view holds the whole truth. */
export const knowsAll = ({ view }: Pick<Play, "view">): boolean => view.squares === undefined;

export function nameIn({ scene }: Pick<Play, "scene">, id: string): string {
  return scene.creatureById.get(id)?.name ?? id;
}
