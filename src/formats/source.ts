// Text to data, and a fault in the data back to its line. Each parser is loaded when first needed.
import { type Fault, InputError } from "../rules/faults.ts";
import { describeBytes, LIMITS, measureData } from "../scene/limits.ts";
import { blamingFile, describeFileFault, FileError, type FileFault, refuseFile } from "./file-error.ts";
import { scanJson } from "./json-scan.ts";

/** A file's text, and its name: for messages, and as a hint of its format. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

export const YAML_EXTENSIONS = ["yaml", "yml"];
export const UVTT_EXTENSIONS = ["uvtt", "dd2vtt", "df2vtt"];

export function extensionOf(name: string): string {
  return /\.([^./\\]*)$/.exec(name)?.[1].toLowerCase() ?? "";
}

export function keepFileSmall(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes) refuseFile(name, `this is larger than the limit of ${describeBytes(LIMITS.fileBytes)}`);
}

export function decodeSource(name: string, bytes: Uint8Array): Source {
  keepFileSmall(name, bytes.length);
  try {
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    refuseFile(name, "this is not UTF-8 text: if it is a scene or a map, save it again as UTF-8");
  }
}

function isJson({ name, text }: Source): boolean {
  const extension = extensionOf(name);
  if (YAML_EXTENSIONS.includes(extension)) return false;
  return extension === "json" || UVTT_EXTENSIONS.includes(extension) || /^\s*[{[]/.test(text);
}

const ALCHEMIST_COMMAND = /^\s*!dungeonalchemist (?=\s*\{)/i;

/** The set of fields that a JSON or YAML file holds. */
export async function parseSource(source: Source): Promise<object> {
  const { name, text } = source;
  if (!/\S/.test(text)) refuseFile(name, "this file is empty");
  if (text.trimStart().startsWith("```"))
    refuseFile(name, "remove the ``` lines: they came from a web page or a chat", 1);
  // Dungeon Alchemist's export for Roll20 is a chat command, whose fields tell it apart.
  if (ALCHEMIST_COMMAND.test(text)) return parseSource({ name, text: text.replace(ALCHEMIST_COMMAND, "") });
  const data = isJson(source) ? await parseJson(source) : (await import("./yaml.ts")).parseYaml(source);
  if (typeof data === "object" && data !== null && !Array.isArray(data)) return data;
  const what = Array.isArray(data) ? "holds a list, not one scene or pack" : "is not a scene or a map";
  const fix = "a scene starts with fields such as `unit: ft` and `size: [150, 100]`, and a pack with its `name`";
  refuseFile(name, `this ${what}: ${fix}`, 1);
}

async function parseJson(source: Source): Promise<unknown> {
  blamingFile(source.name, () => scanJson(source.text));
  try {
    // Trimming takes off a byte order mark too.
    return JSON.parse(source.text.trimStart());
  } catch {
    return (await import("./json.ts")).refuseSyntax(source);
  }
}

/** `JSON.parse` keeps the last of two fields with one name. In a file that someone typed, that would lose work. */
export async function refuseRepeatedFields(source: Source, data: unknown): Promise<void> {
  if (isJson(source) && scanJson(source.text) !== measureData(data))
    throw new FileError((await import("./json.ts")).repeatedFields(source));
}

export async function locateFaults(source: Source, faults: readonly Fault[]): Promise<FileFault[]> {
  if (faults.length === 0) return [];
  const { linesOf } = await (isJson(source) ? import("./json.ts") : import("./yaml.ts"));
  const told = faults.slice(0, LIMITS.faults);
  const lines = linesOf(
    source.text,
    told.map(({ path }) => path),
  );
  return told.map((fault, i) => ({ ...fault, file: source.name, line: lines[i] }));
}

/** Each fault of an `InputError` as "file:line: field: fix", given the JSON or YAML that the data came from. */
export async function describeFaults(source: Source, faults: readonly Fault[]): Promise<string[]> {
  return (await locateFaults(source, faults)).map(describeFileFault);
}

/** Runs a step on a file's data, and gives whatever it refuses the file's name and lines. */
export async function blaming<T>(
  source: Source,
  step: () => T,
  locate: typeof locateFaults = locateFaults,
): Promise<T> {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof FileError) throw error;
    throw new FileError(await locate(source, error.faults));
  }
}
