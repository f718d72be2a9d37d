// The one exit for a table's data. All who hold the same link read the same feed, with its own message numbers.
import type { GameEvent, LogEntry } from "../play/index.ts";
import { reportFault } from "./failure.ts";
import { diff } from "./patch.ts";
import { type CloseReason, type LogChange, type ServerMessage, TABLE_LIMITS } from "./protocol.ts";
import type { History } from "./store/history.ts";

/** An open page. */
export interface Subscriber {
  send(text: string): void;
  end(why: CloseReason): void;
}

/** What one link's holder may know. */
export interface FeedFilter<State> {
  state(): State;
  /** Whose log it is. When that changes, the past reads differently too. */
  audience(state: State): string;
  tell(events: readonly GameEvent[]): readonly LogEntry[];
}

/** Events that a step added to the log, or that undoing it took out. */
export interface LogUpdate {
  readonly events: readonly GameEvent[];
  readonly undone?: boolean;
}

export class Feed<State> {
  readonly subscribers = new Set<Subscriber>();
  readonly #history: History;
  readonly #filter: FeedFilter<State>;
  #number = 0;
  /** How many entries undoing has taken from the end of the log that pages hold. */
  #shortfall = 0;
  #state: State;

  constructor(history: History, filter: FeedFilter<State>) {
    this.#history = history;
    this.#filter = filter;
    this.#state = filter.state();
  }

  get state(): State {
    return this.#state;
  }

  #log(): LogEntry[] {
    return this.#history.latest(TABLE_LIMITS.logEntries, (events) => this.#filter.tell(events));
  }

  join(subscriber: Subscriber): void {
    const whole: ServerMessage<State> = {
      type: "state",
      number: this.#number,
      state: this.#state,
      log: this.#log(),
    };
    subscriber.send(JSON.stringify(whole));
    this.subscribers.add(subscriber);
  }

  /** Filters first and compares after, so that a change which is filtered out sends nothing at all. */
  publish(update: LogUpdate = { events: [] }): void {
    try {
      const [before, state] = [this.#state, this.#filter.state()];
      const patch = diff(before, state);
      const log = this.#logChange(update, this.#filter.audience(before) !== this.#filter.audience(state));
      this.#state = state;
      if (patch || log) this.say({ type: "change", number: ++this.#number, patch, ...log });
    } catch (error) {
      // The step is on disk, and the other feeds must still be told.
      reportFault(error);
      this.end("again");
    }
  }

  #logChange({ events, undone }: LogUpdate, newAudience: boolean): LogChange | undefined {
    const told = this.#filter.tell(events);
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
    for (const subscriber of this.subscribers) subscriber.send(text);
  }

  end(why: CloseReason): void {
    for (const subscriber of [...this.subscribers]) subscriber.end(why);
  }
}
