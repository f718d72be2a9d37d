import { once } from "node:events";
import { refuse } from "../rules/index.ts";

/** `example` shows how a line should look. */
export function parseLine<T>(line: string, what: string, example: string): T {
  try {
    return JSON.parse(line);
  } catch {
    refuse([], `not valid JSON: write one ${what} a line, as in ${example}`);
  }
}

/** Prints the replies to each line of standard input that is not blank, as it comes. Lines are numbered from 1. */
export async function replyToLines(reply: (line: string, number: number) => readonly string[]): Promise<void> {
  const { createInterface } = await import("node:readline");
  if (process.stdin.isTTY) console.error("Type one line of JSON at a time. Ctrl+D ends.");
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    if (line.trim() === "") continue;
    const text = reply(line.trim(), number).map((each) => `${each}\n`);
    if (!process.stdout.write(text.join(""))) await once(process.stdout, "drain");
  }
}
