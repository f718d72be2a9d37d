import type { Notes } from "../notes.ts";
import type { Floor } from "./floors.ts";
import type { Frame } from "./frame.ts";
import type { FoundryScene } from "./schema.ts";

/** What each part of the reader works from. */
export interface Context {
  readonly scene: FoundryScene;
  readonly frame: Frame;
  readonly floors: readonly Floor[];
  readonly floor: Floor;
  /** The scene's darkness level, 0 to 1. */
  readonly darkness: number;
  readonly notes: Notes;
  /** Counts work on outlines: a short file of circles and holes can stand for any number of points. */
  readonly spendPoints: (count: number) => void;
  /** For the pieces of terrain. */
  readonly nextId: (stem: string) => string;
}
