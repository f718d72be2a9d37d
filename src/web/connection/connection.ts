// The page's side of an open table: a store for `useSyncExternalStore`, and an outbox.
import type { Action, LogEntry } from "../../play/index.ts";
import { patched } from "../../server/patch.ts";
import {
  type LogChange,
  type Ping,
  type RequestOutcome,
  type ServerMessage,
  TABLE_LIMITS,
  type TableRequest,
} from "../../server/protocol.ts";
import type { Link } from "./link.ts";
import { type FinalEnding, type LineOptions, TableSocket } from "./socket.ts";

/**
 * `away`: the server is out of reach, and requests wait for it. The endings are for good, and so is `unloaded`: code that
 * the table needs did not arrive, and a browser asks for a module only once.
 */
export type Status = "connecting" | "open" | "away" | "unloaded" | FinalEnding;

export interface Snapshot<Table> {
  readonly status: Status;
  /** As the server last told it. Absent until it first has. */
  readonly table: Table | undefined;
  /** The end of the log, oldest first. */
  readonly log: readonly LogEntry[];
  /** Requests that the server has yet to answer. */
  readonly waiting: number;
  /** One of them has gone unanswered for long enough to be noticed. */
  readonly stalled: boolean;
}

export interface ConnectionOptions<State, Table> extends LineOptions {
  readonly query: Record<string, string>;
  readonly messageBytes: number;
  /** Starts to fetch whatever `complete` still lacks for this state. */
  load(state: State): Promise<void> | undefined;
  /** Adds to the server's state what the page works out from it. */
  complete(state: State, before: Table | undefined): Table;
}

type Unnumbered<T> = T extends unknown ? Omit<T, "request"> : never;

const refused = (reason: string): RequestOutcome => ({ status: "refused", reason });
const STALLED_MS = 600;
export const HELD = "Your last action has not gone through yet, so this one was not taken.";
const CLOSED = refused("This table is no longer open here.");

function changedLog(before: readonly LogEntry[], { told, untold, log = before }: LogChange): readonly LogEntry[] {
  if (told) return [...log, ...told].slice(-TABLE_LIMITS.logEntries);
  return untold ? log.slice(0, -untold) : log;
}

export class Connection<State, Table extends State> {
  readonly link: Link;
  readonly #options: ConnectionOptions<State, Table>;
  readonly #socket: TableSocket;
  readonly #listeners = new Set<() => void>();
  readonly #pingListeners = new Set<(ping: Ping) => void>();
  /** Only the first is ever in flight. It is sent again on each new socket, and the server knows it by its number. */
  readonly #outbox: { readonly request: TableRequest; settle(outcome: RequestOutcome): void }[] = [];
  #snapshot: Snapshot<Table> = { status: "connecting", table: undefined, log: [], waiting: 0, stalled: false };
  /** While something loads: what the socket has done since, in order. */
  #deferred: (() => void)[] | undefined;
  #stallTimer: ReturnType<typeof setTimeout> | undefined;
  #requests = 0;
  #number = 0;
  #closed = false;

  constructor(link: Link, options: ConnectionOptions<State, Table>) {
    this.link = link;
    this.#options = options;
    const sender = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const handlers = {
      message: (text: string) => this.#inTurn(() => this.#receive(JSON.parse(text))),
      lost: (ending: FinalEnding | undefined) => this.#inTurn(() => this.#lose(ending)),
    };
    this.#socket = new TableSocket(link, { ...options.query, sender }, handlers, { WebSocket: options.WebSocket });
    globalThis.addEventListener?.("beforeunload", this.#askToStay);
  }

  readonly #askToStay = (event: Event): void => {
    if (this.#outbox.length > 0) event.preventDefault();
  };

  readonly getSnapshot = (): Snapshot<Table> => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** Hears one's own pings too. */
  readonly onPing = (listener: (ping: Ping) => void): (() => void) => {
    this.#pingListeners.add(listener);
    return () => void this.#pingListeners.delete(listener);
  };

  /** Never rejects. By the time that it says "done", the change is on disk and in the snapshot. */
  readonly send = (action: Action): Promise<RequestOutcome> => this.#ask({ type: "act", action: { ...action } });
  /** As `send`, but never behind a request that has stalled: whoever sees nothing happen is apt to do it again. */
  readonly play = async (action: Action): Promise<RequestOutcome> => {
    await this.#until(({ waiting, stalled }) => waiting === 0 || stalled);
    return this.#snapshot.stalled ? refused(HELD) : this.send(action);
  };
  /** The game master's. */
  readonly undo = (): Promise<RequestOutcome> => this.#ask({ type: "undo" });
  readonly redo = (): Promise<RequestOutcome> => this.#ask({ type: "redo" });

  /** In the scene's unit. */
  readonly ping = ([x, y]: Ping["at"], elevation?: number): void =>
    this.#socket.send({ type: "ping", at: [x, y], elevation: elevation || undefined });

  /** Closes once all has been answered, so that to open another scene loses no edit to this one. */
  async leave(): Promise<void> {
    do {
      await this.#until(({ waiting }) => waiting === 0);
      // An edit that waited for that answer is sent now.
      await new Promise((resolve) => setTimeout(resolve));
    } while (this.#outbox.length > 0);
    this.close();
  }

  close(): void {
    this.#closed = true;
    this.#socket.close();
    globalThis.removeEventListener?.("beforeunload", this.#askToStay);
    for (const { settle } of this.#outbox.splice(0)) settle(CLOSED);
    this.#update();
  }

  #until(holds: (snapshot: Snapshot<Table>) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!holds(this.#snapshot)) return;
        stop();
        resolve();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  #update(changes: Partial<Snapshot<Table>> = {}): void {
    const waiting = this.#outbox.length;
    const stalled = waiting > 0 && (changes.stalled ?? this.#snapshot.stalled);
    this.#snapshot = { ...this.#snapshot, ...changes, waiting, stalled };
    if (waiting > 0) this.#stallTimer ??= setTimeout(() => this.#update({ stalled: true }), STALLED_MS);
    else this.#stallTimer = void clearTimeout(this.#stallTimer);
    for (const listener of [...this.#listeners]) listener();
  }

  async #ask(asked: Unnumbered<TableRequest>): Promise<RequestOutcome> {
    if (this.#closed) return CLOSED;
    const request = { ...asked, request: ++this.#requests };
    // The server would hang up on it, and each new socket would send it again.
    if (new TextEncoder().encode(JSON.stringify(request)).length > this.#options.messageBytes)
      return refused("That is too much to send at once: do it in smaller steps.");
    return new Promise((settle) => {
      if (this.#outbox.push({ request, settle }) === 1) this.#sendNext();
      this.#update();
    });
  }

  #sendNext(): void {
    if (this.#snapshot.status === "open" && this.#outbox.length > 0) this.#socket.send(this.#outbox[0].request);
  }

  #lose(ending: FinalEnding | "unloaded" | undefined): void {
    if (ending) this.close();
    this.#update({ status: ending ?? "away" });
  }

  #inTurn(handle: () => void): void {
    if (this.#deferred) this.#deferred.push(handle);
    else if (!this.#closed) handle();
  }

  /** Takes a state in once it can be completed. Later messages wait behind it. */
  #onceLoaded(state: State, take: (table: Table) => void): void {
    const complete = (): void => take(this.#options.complete(state, this.#snapshot.table));
    const loading = this.#options.load(state);
    if (!loading) {
      complete();
      return;
    }
    const deferred = [complete];
    this.#deferred = deferred;
    const resume = (): void => {
      this.#deferred = undefined;
      for (const handle of deferred) this.#inTurn(handle);
    };
    loading.then(resume, () => this.#lose("unloaded"));
  }

  #receive(message: ServerMessage<State>): void {
    const { table, log } = this.#snapshot;
    if (message.type === "state") {
      this.#number = message.number;
      this.#onceLoaded(message.state, (table) => {
        this.#snapshot = { ...this.#snapshot, status: "open" };
        this.#sendNext();
        this.#update({ table, log: message.log });
      });
    } else if (message.type === "change") {
      const change = (table: Table | undefined): void => this.#update({ table, log: changedLog(log, message) });
      if (message.number !== ++this.#number) this.#socket.reconnect();
      else if (message.patch) this.#onceLoaded(patched(table as State, message.patch), change);
      else change(table);
    } else if (message.type === "outcome" && message.request === this.#outbox[0]?.request.request) {
      this.#outbox.shift()?.settle(message.outcome);
      this.#sendNext();
      this.#update();
    } else if (message.type === "ping") {
      for (const listener of this.#pingListeners) listener(message);
    }
  }
}
