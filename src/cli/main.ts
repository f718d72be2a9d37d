#!/usr/bin/env node
// Every command's file is loaded at each start, so an action imports what is heavy (canvas, the server) as it runs.
import { createRequire } from "node:module";
import { Command } from "commander";
import { InputError } from "../rules/faults.ts";
import { addAsk } from "./commands/ask.ts";
import { addAttack } from "./commands/attack.ts";
import { addCheck } from "./commands/check.ts";
import { addConvert } from "./commands/convert.ts";
import { addExposure } from "./commands/exposure.ts";
import { addListen } from "./commands/listen.ts";
import { addLook } from "./commands/look.ts";
import { addMove, addReach, addRoute } from "./commands/movement.ts";
import { addRender } from "./commands/render.ts";
import { addRules } from "./commands/rules.ts";

import { addServe } from "./commands/serve.ts";
import { addStatus } from "./commands/status.ts";
import { addValidate } from "./commands/validate.ts";
import { printable } from "./printable.ts";

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };

const program = new Command("defilade")
  .description("A terrain referee: who perceives whom, what cover they have, what a move costs, and why.")
  .version(version);

addLook(program);
addExposure(program);
addStatus(program);
addCheck(program);
addMove(program);
addRoute(program);
addReach(program);
addAttack(program);
addListen(program);
addAsk(program);
addRender(program);
addRules(program);
addConvert(program);
addValidate(program);
addServe(program);

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(printable(error.message));
  process.exitCode = 1;
}
