// The one exit for a table's data. All who hold the same link read the same feed, with its own message numbers.
import type { GameEvent, LogEntry } from "../play/index.ts";
import { reportFault } from "./failure.ts";
import { diff } from "./patch.ts";
import { type Ending, type LogChange, type ServerMessage, TABLE_LIMITS } from "./protocol.ts";
import type { History } from "./store/history.ts";

/** An open page. */
export interface Reader {
  send(text: string): void;
  end(why: Ending): void;
}

/** What one link's holder may know. */
export interface Lens<State> {
  state(): State;
  /** Whose log it is. When that changes, the past reads differently too. */
  audience(state: State): string;
  tell(events: readonly GameEvent[]): readonly LogEntry[];
}

/** Events that a step added to the log, or that undoing it took out. */
export interface News {
  readonly events: readonly GameEvent[];
  readonly undone?: boolean;
}

export class Feed<State> {
  readonly readers = new Set<Reader>();
  readonly #history: History;
  readonly #lens: Lens<State>;
  #number = 0;
  /** How many entries undoing has taken from the end of the log that pages hold. */
  #shortfall = 0;
  #state: State;

  constructor(history: History, lens: Lens<State>) {
    this.#history = history;
    this.#lens = lens;
    this.#state = lens.state();
  }

  get state(): State {
    return this.#state;
  }

  #log(): LogEntry[] {
    return this.#history.latest(TABLE_LIMITS.logEntries, (events) => this.#lens.tell(events));
  }

  join(reader: Reader): void {
    const whole: ServerMessage<State> = {
      type: "state",
      number: this.#number,
      state: this.#state,
      log: this.#log(),
    };
    reader.send(JSON.stringify(whole));
    this.readers.add(reader);
  }

  /** Filters first and compares after, so that a change which the lens does not show sends nothing at all. */
  publish(news: News = { events: [] }): void {
    try {
      const [before, state] = [this.#state, this.#lens.state()];
      const patch = diff(before, state);
      const log = this.#logChange(news, this.#lens.audience(before) !== this.#lens.audience(state));
      this.#state = state;
      if (patch || log) this.say({ type: "change", number: ++this.#number, patch, ...log });
    } catch (error) {
      // The step is on disk, and the other feeds must still be told.
      reportFault(error);
      this.end("again");
    }
  }

  #logChange({ events, undone }: News, newAudience: boolean): LogChange | undefined {
    const told = this.#lens.tell(events);
    this.#shortfall = Math.max(0, this.#shortfall + (undone ? told.length : -told.length));
    if (newAudience || this.#shortfall > TABLE_LIMITS.logEntries / 2) {
      this.#shortfall = 0;
      return { log: this.#log() };
    }
    if (told.length === 0) return undefined;
    return undone ? { untold: told.length } : { told };
  }

  say(message: ServerMessage<State>): void {
    const text = JSON.stringify(message);
    for (const reader of this.readers) reader.send(text);
  }

  end(why: Ending): void {
    for (const reader of [...this.readers]) reader.end(why);
  }
}
