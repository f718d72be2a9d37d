import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { FileError } from "../../formats/index.ts";
import { describeFault, InputError } from "../../rules/index.ts";
import { reportFault } from "../failure.ts";
import { type Failure, SEAT_PAGE } from "../protocol.ts";
import { isFull, StorageError } from "../store/storage-error.ts";
import { gameMasterRoutes } from "./game-master.ts";
import { authorize, type Routes, type Services } from "./request.ts";
import { seatRoutes } from "./seat.ts";

const MOST_MESSAGES = 50;
const SELF = ["'self'"];
const NONE = ["'none'"];

const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    imgSrc: [...SELF, "blob:", "data:"],
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  // A phone reaches the page over plain HTTP, where a browser only complains of these. TLS is a proxy's business.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  xFrameOptions: "DENY",
});

function failureOf(error: Error): [Failure, HTTPException["status"]] {
  if (error instanceof HTTPException) return [{ messages: [error.message] }, error.status];
  if (error instanceof StorageError || !(error instanceof InputError))
    return [{ messages: [reportFault(error)] }, isFull(error) ? 507 : 500];
  const messages = error instanceof FileError ? error.messages : error.faults.map(describeFault);
  return [{ messages: messages.slice(0, MOST_MESSAGES) }, 400];
}

/** The page holds no data, and is open to all. Everything under `/api` needs a key. */
export function createApp(services: Services): Routes {
  const app: Routes = new Hono();
  app.onError((error, c) => c.json(...failureOf(error)));
  app.use(headers, async (c, next) => {
    await next();
    // A built asset's name changes with its contents.
    const lasting = c.res.ok && c.req.path.startsWith("/assets/");
    c.header("cache-control", lasting ? "max-age=31536000, immutable" : "no-store");
  });

  app.use("/api/*", (c, next) => {
    authorize(services.registry, c);
    return next();
  });
  app.route("/api/seat", seatRoutes(services));
  app.route("/api", gameMasterRoutes(services));

  const root = services.page;
  app.on("GET", ["/", SEAT_PAGE], serveStatic({ root, path: "index.html" }), (c) =>
    c.text("The page has not been built: run `npm run build`.", 503),
  );
  app.get("/*", compress(), serveStatic({ root }));
  app.notFound((c) => c.json({ messages: ["There is nothing here."] }, 404));
  return app;
}
