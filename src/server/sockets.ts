// One WebSocket for each open page. Whatever a socket does wrong ends that socket, and no other.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type RawData, type WebSocket, WebSocketServer } from "ws";
import { reportFault } from "./failure.ts";
import type { Subscriber } from "./feed.ts";
import { type ClientMessage, clientMessageSchema, ENDINGS, SUBPROTOCOL, TABLE_LIMITS } from "./protocol.ts";
import type { KeyHolder, TableRegistry } from "./table-registry.ts";

const HEARTBEAT_MS = 30_000;
/** A page that falls this far behind is dropped. It catches up in one message when it returns. */
const BACKLOG_BYTES = 64_000_000;
const CLOSING_MS = 2000;
const INTERNAL_ERROR = 1011;

/** True while calls stay within a seat's rate. */
function pacer(): () => boolean {
  let allowance: number = TABLE_LIMITS.seatBurst;
  let last = performance.now();
  return () => {
    const now = performance.now();
    allowance =
      Math.min(TABLE_LIMITS.seatBurst, allowance + ((now - last) / 1000) * TABLE_LIMITS.seatMessagesPerSecond) - 1;
    last = now;
    return allowance >= 0;
  };
}

function parseMessage(data: RawData, isBinary: boolean): ClientMessage | undefined {
  try {
    return isBinary ? undefined : clientMessageSchema.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

function serverFor(maxPayload: number): WebSocketServer {
  // One message a turn of the event loop, so that a busy socket cannot starve the rest.
  return new WebSocketServer({
    noServer: true,
    maxPayload,
    allowSynchronousEvents: false,
    handleProtocols: () => SUBPROTOCOL,
  });
}

export class Sockets {
  readonly #registry: TableRegistry;
  readonly #forGameMaster = serverFor(TABLE_LIMITS.gameMasterMessageBytes);
  readonly #forOthers = serverFor(TABLE_LIMITS.seatMessageBytes);
  readonly #silent = new WeakSet<WebSocket>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();

  constructor(registry: TableRegistry) {
    this.#registry = registry;
  }

  get #all(): WebSocket[] {
    return [...this.#forGameMaster.clients, ...this.#forOthers.clients];
  }

  #beat(): void {
    for (const socket of this.#all) {
      if (this.#silent.has(socket)) socket.terminate();
      else socket.ping();
      this.#silent.add(socket);
    }
  }

  /** A wrong key is also let in, to be told so: a browser shows a page nothing of a refused handshake. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, query: URLSearchParams): void {
    const holder = this.#registry.holderOf(request.headers["sec-websocket-protocol"]?.split(",")[1]?.trim() ?? "");
    const server = holder?.role === "game-master" ? this.#forGameMaster : this.#forOthers;
    server.handleUpgrade(request, stream, head, (socket) => {
      // `ws` closes a socket that breaks the protocol or the size limit, and then reports it here.
      socket.on("error", () => undefined).on("pong", () => this.#silent.delete(socket));
      guarded(socket, () => this.#attend(socket, holder, query));
    });
  }

  #attend(socket: WebSocket, holder: KeyHolder | undefined, query: URLSearchParams): void {
    let leave: (() => void) | undefined;
    const subscriber: Subscriber = {
      send: (text) => (socket.bufferedAmount > BACKLOG_BYTES ? socket.terminate() : socket.send(text)),
      end(why) {
        socket.close(ENDINGS[why]);
        setTimeout(() => socket.terminate(), CLOSING_MS).unref();
        leave?.();
      },
    };
    const sender = query.get("sender") ?? "";
    const table = holder ? this.#registry.admit(holder, query.get("table") ?? "") : "denied";
    if (typeof table === "string" || !holder || !/^[\w-]{1,64}$/.test(sender)) {
      subscriber.end(typeof table === "string" ? table : "malformed");
      return;
    }
    const session = table.join(holder, subscriber, sender);
    const keepsPace = holder.role === "seat" ? pacer() : () => true;
    leave = session.leave;
    socket.on("close", () => guarded(socket, session.leave));
    socket.on("ping", () => keepsPace() || subscriber.end("flooding"));
    socket.on("message", (data, isBinary) => {
      if (socket.readyState !== socket.OPEN) return;
      if (!keepsPace()) return subscriber.end("flooding");
      const message = parseMessage(data, isBinary);
      return message ? guarded(socket, () => session.hear(message)) : subscriber.end("malformed");
    });
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const socket of this.#all) socket.removeAllListeners("message").terminate();
  }
}

function guarded(socket: WebSocket, work: () => void): void {
  try {
    work();
  } catch (error) {
    reportFault(error);
    socket.close(INTERNAL_ERROR);
  }
}
