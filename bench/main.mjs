// Runs every suite in bench/suites, or those named: `npm run bench -- clear view --maps ~/maps --only cave`.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { Command } from "commander";
import { generatedMaps } from "./generated.mjs";
import { openReport } from "./harness.mjs";
import { mapsIn } from "./maps.mjs";

const folder = new URL("suites/", import.meta.url);
const known = readdirSync(folder).map((file) => file.replace(/\.mjs$/, ""));

const program = new Command("npm run bench --")
  .description("Times Defilade beside its peers, and checks every answer.")
  .argument("[suites...]", `any of ${known.join(", ")}; by default all`)
  .option("--maps <folders...>", "also run on every map in these folders", [])
  .option("--only <pattern>", "only the maps whose names match this regular expression")
  .parse();
const options = program.opts();
const unknown = program.args.find((name) => !known.includes(name));
if (unknown) program.error(`unknown suite \`${unknown}\`: use ${known.join(", ")}`);

const wanted = (name) => new RegExp(options.only ?? "").test(name);
const real = await mapsIn(options.maps, wanted).catch((error) => program.error(error.message));
const maps = [...real, ...generatedMaps().filter(({ name }) => wanted(name))];

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}`);
const report = openReport();
for (const name of program.args.length > 0 ? program.args : known) {
  const { default: suite } = await import(new URL(`${name}.mjs`, folder));
  await suite({ maps, wanted, race: report.race, summarise: report.summarise, tally: report.tally });
}
process.exitCode = report.close();
