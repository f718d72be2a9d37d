// Text to data, and a fault in the data back to its line. Each parser is loaded when first needed.
import { type Fault, InputError } from "../rules/faults.ts";
import { describeFileFault, FileError, type FileFault, refuseFile } from "./file-error.ts";

/** A file's text, and its name: for messages, and as a hint of its format. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

export function extensionOf(name: string): string {
  return /\.([^./\\]*)$/.exec(name)?.[1].toLowerCase() ?? "";
}

export function decodeSource(name: string, bytes: Uint8Array): Source {
  try {
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    refuseFile(name, "this is not UTF-8 text: if it is a scene or a map, save it again as UTF-8");
  }
}

function isJson({ name, text }: Source): boolean {
  return !["yaml", "yml"].includes(extensionOf(name)) && /^\s*[{[]/.test(text);
}

export async function parseSource(source: Source): Promise<unknown> {
  if (!isJson(source)) return (await import("./yaml.ts")).parseYaml(source);
  try {
    return JSON.parse(source.text);
  } catch {
    throw new FileError([(await import("./json.ts")).syntaxFault(source)]);
  }
}

export async function locateFaults(source: Source, faults: readonly Fault[]): Promise<FileFault[]> {
  const { linesOf } = await (isJson(source) ? import("./json.ts") : import("./yaml.ts"));
  const lines = linesOf(
    source.text,
    faults.map(({ path }) => path),
  );
  return faults.map((fault, i) => ({ ...fault, file: source.name, line: lines[i] }));
}

/** Each fault of an `InputError` as "file:line: field: fix", given the JSON or YAML that the data came from. */
export async function describeFaults(source: Source, faults: readonly Fault[]): Promise<string[]> {
  return (await locateFaults(source, faults)).map(describeFileFault);
}

/** Runs a step on a file's data, and gives whatever it refuses the file's name and lines. */
export async function blaming<T>(source: Source, step: () => T): Promise<T> {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof FileError) throw error;
    throw new FileError(await locateFaults(source, error.faults));
  }
}

/** As `blaming`, for a file that has no lines to point to. */
export function blamingFile<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof FileError) throw error;
    throw new FileError(error.faults.map((fault) => ({ ...fault, file })));
  }
}
