#!/usr/bin/env node
// Help loads every command's file, so an action imports what is heavy (canvas, the server) as it runs.
import { createRequire } from "node:module";
import { Command } from "commander";
import { InputError } from "../rules/index.ts";
import { printable } from "./printable.ts";

/** In the order that help lists them. Only the one that is run is loaded, which keeps the start quick. */
const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  look: async () => (await import("./commands/look.ts")).addLook,
  exposure: async () => (await import("./commands/exposure.ts")).addExposure,
  status: async () => (await import("./commands/status.ts")).addStatus,
  check: async () => (await import("./commands/check.ts")).addCheck,
  move: async () => (await import("./commands/movement.ts")).addMove,
  route: async () => (await import("./commands/movement.ts")).addRoute,
  reach: async () => (await import("./commands/movement.ts")).addReach,
  covered: async () => (await import("./commands/approach.ts")).addCovered,
  vantage: async () => (await import("./commands/approach.ts")).addVantage,
  attack: async () => (await import("./commands/attack.ts")).addAttack,
  listen: async () => (await import("./commands/listen.ts")).addListen,
  ask: async () => (await import("./commands/ask.ts")).addAsk,
  play: async () => (await import("./commands/play.ts")).addPlay,
  render: async () => (await import("./commands/render.ts")).addRender,
  rules: async () => (await import("./commands/rules.ts")).addRules,
  convert: async () => (await import("./commands/convert.ts")).addConvert,
  validate: async () => (await import("./commands/validate.ts")).addValidate,
  serve: async () => (await import("./commands/serve.ts")).addServe,
};

const NO_CANVAS =
  `The canvas library, which paints pictures, cannot be loaded on ${process.platform} ${process.arch}. ` +
  "Install Defilade again on this computer, without `--omit=optional`.";

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };

const program = new Command("defilade")
  .description("A terrain referee: who perceives whom, what cover they have, what a move costs, and why.")
  .version(version)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .showHelpAfterError("Add --help to see the arguments and options.");

const named = process.argv[2];
const needed = Object.hasOwn(COMMANDS, named) ? [COMMANDS[named]] : Object.values(COMMANDS);
for (const add of await Promise.all(needed.map((load) => load()))) add(program);

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`The answer cannot be written: ${error.code === "ENOSPC" ? "the disk is full" : error.message}.`);
  process.exit(1);
});

let toldOfCanvas = false;

function report(error: unknown): void {
  if (error instanceof InputError) console.error(printable(error.message));
  else if (error instanceof Error && error.message.startsWith("Cannot find native binding")) {
    if (!toldOfCanvas) console.error(NO_CANVAS);
    toldOfCanvas = true;
  } else throw error;
  process.exitCode = 1;
}

// Node 20 reports a CommonJS module that fails to load here too, even when its `import()` is caught.
process.on("unhandledRejection", report);
await program.parseAsync().catch(report);
