// Puts the server together: one data folder, HTTP for the page and files, and a socket for each open table.
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { Examples } from "./examples.ts";
import { reportFault } from "./failure.ts";
import { Listeners, type ListenOptions } from "./listeners.ts";
import { createApp } from "./routes/app.ts";
import { Sockets } from "./sockets.ts";
import { TableRegistry } from "./table-registry.ts";

const shipped = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export interface ServerOptions extends ListenOptions {
  /** The folder that holds the database. */
  readonly data: string;
  /** Revokes the game master's link, and makes another. */
  readonly newKey?: boolean | undefined;
  /** The folders of the built page and of the example scenes, by default the package's own. */
  readonly page?: string;
  readonly examples?: string;
}

export interface RunningServer {
  readonly registry: TableRegistry;
  readonly listeners: Listeners;
  readonly examples: Examples;
  /** The game master's. */
  readonly link: string;
  close(): Promise<void>;
}

const FOREIGN =
  "This server does not answer to that address. Use a link that it printed, or start it with --public-url.\n";

/** Throws an `InputError` if the folder or the port cannot be used. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const listeners: Listeners = new Listeners(options, {
    request(request, response) {
      if (listeners.admits(request)) answer(request, response);
      else response.writeHead(403, { "content-type": "text/plain" }).end(FOREIGN);
    },
    upgrade(request, stream, head) {
      stream.on("error", () => undefined);
      const [path, query] = (request.url ?? "").split("?");
      try {
        if (listeners.admits(request) && path === "/api/socket")
          return sockets.upgrade(request, stream, head, new URLSearchParams(query));
      } catch (error) {
        reportFault(error);
      }
      stream.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n", () => stream.destroy());
    },
  });
  const registry = new TableRegistry(options.data, options.newKey);
  const sockets = new Sockets(registry);
  const examples = new Examples(options.examples ?? shipped("examples"));
  const app = createApp({ registry, listeners, examples, page: options.page ?? shipped("dist/web") });
  const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const close = async (): Promise<void> => {
    sockets.close();
    await listeners.close();
    registry.close();
  };
  await listeners.open().catch(async (error) => {
    await close();
    throw error;
  });
  return { registry, listeners, examples, link: `${listeners.homeOrigin}/#${registry.key}`, close };
}
