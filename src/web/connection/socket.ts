// A socket that comes back by itself, and notices when it has died without a word, as on a phone that slept.
import ReconnectingWebSocket from "partysocket/ws";
import { type ClientMessage, type CloseReason, ENDINGS, SUBPROTOCOL } from "../../server/protocol.ts";
import type { Link } from "./link.ts";

const PROBE_EVERY_MS = 5000;
/** Probes in a row that may go unanswered. A large map over a slow line holds up the answers behind it. */
const PATIENCE = 3;

/** After these there is no use in trying again. */
const FINAL = ["denied", "sealed", "gone", "replaced"] as const satisfies CloseReason[];
export type FinalEnding = (typeof FINAL)[number];

export interface LineOptions {
  /** For Node, which may have none of its own. */
  readonly WebSocket?: unknown;
}

export interface LineHandlers {
  message(text: string): void;
  lost(ending: FinalEnding | undefined): void;
}

const finalEnding = (code: number): FinalEnding | undefined => FINAL.find((ending) => ENDINGS[ending] === code);

export class TableSocket {
  readonly #socket: ReconnectingWebSocket;
  #timer = setTimeout(() => this.#probe(), PROBE_EVERY_MS);
  readonly #listening = new AbortController();
  #unanswered = 0;

  constructor(link: Link, query: Record<string, string>, handlers: LineHandlers, options: LineOptions) {
    const url = `${link.origin.replace(/^http/, "ws")}/api/socket?${new URLSearchParams(query)}`;
    this.#socket = new ReconnectingWebSocket(url, [SUBPROTOCOL, link.key || "none"], {
      ...options,
      minReconnectionDelay: 200,
      maxReconnectionDelay: 2000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
      shouldReconnectOnClose: ({ code }) => finalEnding(code) === undefined,
    });
    this.#socket.onmessage = ({ data }) => {
      this.#unanswered = 0;
      handlers.message(data);
    };
    this.#socket.onclose = ({ code }) => handlers.lost(finalEnding(code));
    const wake = (): void => {
      this.#unanswered = PATIENCE - 1;
      this.#probe();
    };
    globalThis.document?.addEventListener("visibilitychange", wake, { signal: this.#listening.signal });
    // A socket outlives the network that it was on, and says nothing.
    for (const change of ["offline", "online"])
      globalThis.addEventListener?.(change, () => this.reconnect(), { signal: this.#listening.signal });
  }

  #probe(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#probe(), PROBE_EVERY_MS);
    if (this.#socket.readyState !== ReconnectingWebSocket.OPEN) this.#unanswered = 0;
    else if (this.#unanswered++ < PATIENCE) this.send({ type: "probe" });
    else this.reconnect();
  }

  /** Dropped while the line is down. */
  send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  reconnect(): void {
    this.#unanswered = 0;
    this.#socket.reconnect();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#socket.onclose = null;
    this.#socket.close();
  }
}
