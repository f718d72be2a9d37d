// Runs the README and every page of docs/ as a reader would, block by block, in a scratch folder that has examples/.
//   ```yaml file=NAME   is saved under that name
//   ```console          each `$ ` line is run, and must print the lines below it; `…` stands for anything
//   ```sh               each command must succeed
//   ```js               is run as a module; a ```text output block after it holds what it prints
//   ```yaml, ```json    must parse, and open if it is a whole scene
import { spawn } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { load } from "js-yaml";
import { describe, expect, onTestFinished, test } from "vitest";
import { createScene } from "../../src/index.ts";

const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));

function readersFolder() {
  const folder = mkdtempSync(join(tmpdir(), "defilade-manual-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  cpSync("examples", join(folder, "examples"), { recursive: true });
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(resolve("."), join(folder, "node_modules/defilade"));
  symlinkSync(resolve("node_modules/@napi-rs"), join(folder, "node_modules/@napi-rs"));
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${resolve("dist/cli/main.js")}" "$@"\n`;
  writeFileSync(join(folder, "node_modules/.bin/defilade"), launcher, { mode: 0o755 });
  return folder;
}

/** A server is kept to loopback and a free port, and stopped once it has printed its links. */
function run(folder, typed) {
  const serves = typed.startsWith("defilade serve");
  const command = serves
    ? `exec ${typed.replace("0.0.0.0", "127.0.0.1").replace(/ +#.*/, "")} --port 0 --data data`
    : typed;
  const PATH = [join(folder, "node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(delimiter);
  const child = spawn("sh", ["-c", `exec 2>&1\n${command}`], {
    cwd: folder,
    env: { ...process.env, PATH },
    stdio: ["ignore", "pipe", "ignore"],
  });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    if (serves && text.includes("Ctrl+C")) child.kill();
  });
  return new Promise((done) => child.on("close", (status) => done({ status, output: output.trimEnd() })));
}

function expectPrinted(output, shown, command) {
  const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const pattern = `${shown.trimEnd()}\n`.split(/^ *…\n/m).map((lines) => lines.split("…").map(literal).join(".*"));
  expect(`${output}\n`, command).toMatch(new RegExp(`^${pattern.join("(?:.*\\n)*")}$`));
}

/** `npm test` cannot run itself, and scripts/try-install.mjs runs the commands that install and start. */
function expectKnownToNpm(command) {
  const [, script] = /^npm (?:run )?([\w:]+)/.exec(command);
  expect(["install", ...Object.keys(scripts)]).toContain(script);
}

async function tryBlock(folder, { language, flag, text }, next) {
  if (flag.startsWith("file=")) writeFileSync(join(folder, flag.slice("file=".length)), text);
  else if (language === "console") {
    for (const exchange of text.split(/^\$ /m).slice(1)) {
      const [, command, shown] = /^((?:.*\\\n)*.*)\n([\s\S]*)$/.exec(exchange);
      expectPrinted((await run(folder, command)).output, shown, command);
    }
  } else if (language === "sh") {
    for (const command of text.split(/(?<!\\)\n/).filter(Boolean)) {
      if (command.startsWith("npm ")) expectKnownToNpm(command);
      else expect(await run(folder, command), command).toMatchObject({ status: 0 });
    }
  } else if (language === "js") {
    writeFileSync(join(folder, "example.mjs"), text);
    const { status, output } = await run(folder, "node example.mjs");
    expect(status, output).toBe(0);
    if (next?.flag === "output") expectPrinted(output, next.text, text);
  } else if (language === "yaml" || language === "json") {
    const data = load(text);
    if (data.unit) expect(() => createScene(data)).not.toThrow();
  } else {
    expect(["text", "nginx"], `a block of ${language}`).toContain(language);
    if (flag !== "output") expect(text, "a command that no test runs").not.toMatch(/^(\$ )?defilade [^[<]*$/);
  }
}

describe.each(pages)("%s", (page) => {
  const text = readFileSync(page, "utf8");
  const blocks = [...text.matchAll(/^```(\w*) ?(.*)\n([\s\S]*?)^```$/gm)].map(([, language, flag, text]) => ({
    language,
    flag,
    text,
  }));

  if (blocks.length > 0) {
    test("its examples do what it says", async () => {
      const folder = readersFolder();
      for (const [i, block] of blocks.entries()) await tryBlock(folder, block, blocks[i + 1]);
    });
  }

  test("its links lead to files", () => {
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
  });
});
