// Where the server listens, and the names under which it answers.
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import type { Duplex } from "node:stream";
import { refuse } from "../rules/index.ts";

export const DEFAULT_PORT = 7420;
const SPARE_PORTS = 20;
/** Longer than browsers and proxies keep an idle connection, so that none is closed under a request. */
const KEEP_ALIVE_MS = 310_000;
const LOOPBACK = "127.0.0.1";
const EVERYWHERE = ["0.0.0.0", "::"];

/** This machine, as others on its network reach it. */
export interface Network {
  addresses(): readonly string[];
  readonly names: readonly string[];
}

export interface ListenOptions {
  /** By default `DEFAULT_PORT`, or the next that is free. 0 is any free port. */
  readonly port?: number | undefined;
  readonly host?: string | undefined;
  readonly publicUrl?: string | undefined;
  readonly network?: Network | undefined;
}

export interface RequestHandlers {
  readonly request: RequestListener;
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}

/** Home routers hand out the first two ranges; containers and tunnels mostly take the third. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** The addresses that a phone in the same house might reach, the likeliest first. */
export function homeAddresses(interfaces = networkInterfaces()): string[] {
  const addresses = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  return HOME_RANGES.flatMap((range) => addresses.filter((address) => range.test(address)));
}

function thisMachine(): Network {
  return { addresses: homeAddresses, names: [hostname(), `${hostname()}.local`] };
}

function publicOriginOf(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    refuse([], `\`${typed}\` will not do as the public URL: give one with no path, such as https://table.example.org`);
  return url.origin;
}

export class Listeners {
  readonly #options: ListenOptions;
  readonly #network: Network;
  readonly #handlers: RequestHandlers;
  readonly #publicOrigin: string | undefined;
  readonly #servers = new Map<string, Server>();
  #origins: readonly URL[] = [];
  #inviting: Promise<void> | undefined;
  port = 0;

  constructor(options: ListenOptions, handlers: RequestHandlers) {
    this.#options = options;
    this.#network = options.network ?? thisMachine();
    this.#handlers = handlers;
    this.#publicOrigin = options.publicUrl === undefined ? undefined : publicOriginOf(options.publicUrl);
  }

  async open(): Promise<void> {
    const { host = LOOPBACK, port } = this.#options;
    const tried = port === undefined ? Array.from({ length: SPARE_PORTS }, (_, i) => DEFAULT_PORT + i) : [port];
    for (const candidate of tried) {
      const code = await this.#listen(host, candidate);
      if (code === undefined) return;
      if (code === "EACCES")
        refuse([], `you do not have permission to use port ${candidate}: give a higher \`--port\``);
      if (code !== "EADDRINUSE")
        refuse([], `\`${host}\` is not an address of this machine (${code}): check \`--host\``);
    }
    refuse([], `port ${tried[0]} is in use by another program: stop that, or give another \`--port\``);
  }

  /** Resolves to the code of the failure, if there is one. */
  #listen(address: string, port: number): Promise<string | undefined> {
    const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, this.#handlers.request);
    server.on("upgrade", this.#handlers.upgrade);
    return new Promise((resolve) => {
      server.on("error", (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message));
      server.listen(port, address, () => {
        this.port = (server.address() as AddressInfo).port;
        this.#servers.set(address, server);
        this.#nameOrigins();
        resolve(undefined);
      });
    });
  }

  #originAt(host: string): string {
    return new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${this.port}`).origin;
  }

  #nameOrigins(): void {
    const names = this.#network.names.filter((name) => URL.canParse(`http://${name}`));
    const own = [LOOPBACK, "localhost", ...this.#outwardHosts(), ...names].map((host) => this.#originAt(host));
    this.#origins = [...own, this.#publicOrigin ?? [], this.homeOrigin].flat().map((origin) => new URL(origin));
  }

  #outwardHosts(): string[] {
    return [...this.#servers.keys()]
      .flatMap((address) => (EVERYWHERE.includes(address) ? this.#network.addresses() : address))
      .filter((address) => ![LOOPBACK, "localhost", "::1"].includes(address));
  }

  /** Where a browser on this machine finds the server. */
  get homeOrigin(): string {
    const { host = LOOPBACK } = this.#options;
    return this.#originAt(EVERYWHERE.includes(host) ? LOOPBACK : host);
  }

  /** Where other devices find it, the likeliest first. Empty while it listens to this machine alone. */
  get outwardOrigins(): string[] {
    return this.#publicOrigin ? [this.#publicOrigin] : this.#outwardHosts().map((host) => this.#originAt(host));
  }

  /** Listens to the home network too, unless the command line has said how players get here. */
  invite(): Promise<void> {
    this.#nameOrigins();
    if (this.#options.host !== undefined || this.#publicOrigin) return Promise.resolve();
    this.#inviting ??= this.#listenAtHome().finally(() => {
      this.#inviting = undefined;
    });
    return this.#inviting;
  }

  async #listenAtHome(): Promise<void> {
    for (const address of this.#network.addresses())
      if (!this.#servers.has(address)) await this.#listen(address, this.port);
  }

  /** False for a request that another site's page made, or that came under a name that is not this server's. */
  admits({ headers: { host, origin } }: IncomingMessage): boolean {
    return (
      this.#origins.some((own) => own.host === host?.toLowerCase()) &&
      (origin === undefined || this.#origins.some((own) => own.origin === origin))
    );
  }

  async close(): Promise<void> {
    const closing = [...this.#servers.values()].map((server) => {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      return closed;
    });
    await Promise.all(closing);
  }
}
