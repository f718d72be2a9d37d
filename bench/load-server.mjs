// The server under load, in a process of its own so that its memory can be weighed.
import { startServer } from "../dist/server/server.js";

const server = await startServer({ data: process.argv[2], port: 0 });
process.on("message", () => {
  const { user, system } = process.cpuUsage();
  globalThis.gc();
  process.send({ ...process.memoryUsage(), cpuMs: (user + system) / 1000 });
});
process.on("disconnect", () => server.close());
process.send(server.link);
