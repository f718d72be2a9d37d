import type { FormatNotes } from "../notes.ts";
import type { SourceId } from "../reading.ts";
import type { CanvasFrame } from "./frame.ts";
import type { Levels } from "./levels.ts";
import type { FoundryScene } from "./schema.ts";

/** What each part of the reader works from. */
export interface FoundryContext {
  readonly scene: FoundryScene;
  readonly frame: CanvasFrame;
  readonly levels: Levels;
  /** The scene's darkness level, 0 to 1. */
  readonly darkness: number;
  readonly notes: FormatNotes;
  /** Counts work on outlines: a short file of circles, holes and levels can stand for any number of points. */
  readonly spendPoints: (count: number) => void;
  /** For the pieces of terrain. */
  readonly nextId: (stem: string) => string;
  /** Records that something in the scene came from this thing of Foundry's, if that has an id. */
  readonly link: (sourceId: string | undefined, list: SourceId["list"], id: string) => void;
}
