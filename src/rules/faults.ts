import { distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import { memoize } from "../memoize.ts";
import { compileSchema } from "./compile-schema.ts";

/** Where in a document something is: `["terrain", 2, "type"]`. */
export type Path = readonly (string | number)[];

export interface Fault {
  readonly path: Path;
  /** What is wrong and how to fix it, without the path. */
  readonly message: string;
}

function describePath(path: Path): string {
  return path.map((step, i) => (typeof step === "number" ? `[${step}]` : i > 0 ? `.${step}` : step)).join("");
}

export function describeFault({ path, message }: Fault): string {
  return path.length > 0 ? `${describePath(path)}: ${message}` : message;
}

/** Input that its author can mend. The message tells the first fault; `faults` lists all that were found. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(describeFault(faults[0]));
    this.faults = faults;
  }
}

export function refuse(path: Path, message: string): never {
  throw new InputError([{ path, message }]);
}

/** Runs a step of checking, and adds what it refuses to `faults` so that the next step can still run. */
export function noting<T>(faults: Fault[], path: Path, step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const fault of error.faults) faults.push({ path: [...path, ...fault.path], message: fault.message });
    return undefined;
  }
}

const MOST_LISTED = 16;
const MOST_UNKNOWN_FIELDS = 100;

/** Text fit for a message: short, and with the spaces that cannot be seen, or told from plain ones, spelt out. */
export function shorten(text: string): string {
  const shown = text.length > 60 ? `${text.slice(0, 57)}…` : text;
  return shown.replace(/\u00a0/g, "<no-break space>").replace(/[\u200b\ufeff]/g, "<zero-width space>");
}

/** The one of `names` that a slip of the hand most likely made into `name`, if any is near enough. */
export function nearestName(name: string, names: readonly string[]): string | undefined {
  const typed = shorten(name).toLowerCase();
  const gaps = names.map((other) => distance(typed, other.toLowerCase()));
  const best = gaps.reduce((least, gap, i) => (gap < gaps[least] ? i : least), 0);
  const isNear = gaps[best] < name.length && gaps[best] <= Math.max(name.length > 3 ? 2 : 1, name.length / 3);
  return isNear ? names[best] : undefined;
}

/** "unknown terrain `wodds`: did you mean `woods`?" When no known name is near, it lists those `offered`, or all. */
export function unknownName(
  what: string,
  name: string,
  known: Iterable<string>,
  offered: readonly string[] = [],
): string {
  const names = [...known];
  const start = `unknown ${what} \`${shorten(name)}\``;
  if (names.length === 0) return `${start}: there are none`;
  const nearest = nearestName(name, names);
  if (nearest !== undefined) return `${start}: did you mean \`${nearest}\`?`;
  const listed = offered.length > 0 ? offered : names;
  const rest = listed.length > MOST_LISTED ? `, or one of ${listed.length - MOST_LISTED} more` : "";
  return `${start}: use ${listed
    .slice(0, MOST_LISTED)
    .map((other) => `\`${other}\``)
    .join(", ")}${rest}`;
}

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a set of fields",
  record: "a set of fields",
};

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null) return "empty";
  if (typeof value === "object") return KINDS.object;
  return typeof value === "string" ? `the text "${shorten(value)}"` : `\`${String(value)}\``;
}

const kindOf = (type: string): string => KINDS[type] ?? `a ${type}`;

function fieldsOf(schema: unknown): string[] {
  if (schema instanceof z.core.$ZodObject) return Object.keys(schema._zod.def.shape);
  return schema instanceof z.core.$ZodRecord ? [...(schema._zod.def.keyType._zod.values ?? [])].map(String) : [];
}

/** What one alternative of a union takes: "a number", "`{ setting: … }`". */
function describeSchema(schema: z.core.$ZodType): string {
  const { def, values } = schema._zod;
  if (values) return [...values].map((value) => `\`${String(value)}\``).join(", ");
  const fields = fieldsOf(schema).map((field) => `${field}: …`);
  return fields.length > 0 ? `\`{ ${fields.join(", ")} }\`` : kindOf(def.type);
}

function wordKind(input: unknown, wanted: string): string {
  return input === undefined ? `is missing: give ${wanted}` : `must be ${wanted}, not ${describeValue(input)}`;
}

/** Plain wording for the issues that a schema does not word itself. */
function wordIssue(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return wordKind(issue.input, kindOf(issue.expected));
    case "too_small":
      if (issue.origin === "string") return "must not be empty";
      if (issue.origin === "array")
        return `needs at least ${issue.minimum} ${issue.minimum === 1 ? "entry" : "entries"}`;
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}, not ${issue.input}`;
    case "too_big":
      if (typeof issue.input === "number") return `must be at most ${issue.maximum}, not ${issue.input}`;
      if (Array.isArray(issue.input)) return `has ${issue.input.length} entries, and the most is ${issue.maximum}`;
      return `is too long: the most is ${issue.maximum}`;
    case "invalid_value":
      return wordChoice(issue.input, issue.values);
    case "invalid_union": {
      const { discriminator, options, input, inst } = issue;
      if (typeof discriminator === "string" && Array.isArray(options))
        return wordChoice((input as Record<string, unknown>)[discriminator], options);
      return wordKind(input, [...new Set((inst as z.ZodMiniUnion).def.options.map(describeSchema))].join(", or "));
    }
    case "unrecognized_keys": {
      const fields = fieldsOf(issue.inst);
      // A field that is not there yet is the likelier to be meant. One that is may come from the pack beneath, but
      // short names are too alike to tell.
      const unused = fields.filter((field) => !Object.hasOwn(issue.input ?? {}, field));
      const knownFor = (key: string): string[] =>
        unused.length > 0 && (key.length <= 3 || nearestName(key, unused)) ? unused : fields;
      return issue.keys
        .slice(0, MOST_UNKNOWN_FIELDS)
        .map((key) => unknownName("field", key, knownFor(key)).replaceAll("\n", " "))
        .join("\n");
    }
    default:
      // Every pattern and refinement in the schemas has words of its own.
      return `cannot be ${describeValue(issue.input)}`;
  }
}

function wordChoice(input: unknown, values: readonly unknown[]): string {
  if (typeof input === "string") return unknownName("value", input, values.map(String));
  const choices = values.map((value) => `\`${String(value)}\``).join(", ");
  return input === undefined ? `is missing: use ${choices}` : `must be ${choices}, not ${describeValue(input)}`;
}

/** Whether an alternative of a union failed because the value is of another kind altogether. */
function isOtherKind(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === "invalid_union") return issue.errors.every((issues) => issues.some(isOtherKind));
  return issue.code === "invalid_type" || (issue.code === "invalid_value" && typeof issue.input !== "string");
}

/** A schema's own wording says only what it wants. */
function withFinding({ message, input }: z.core.$ZodIssue): string {
  if (!message.startsWith("must be ") || message.includes(", not ")) return message;
  return `${message}; this is ${input === undefined ? "missing" : describeValue(input)}`;
}

function faultsOf(issue: z.core.$ZodIssue, under: Path): Fault[] {
  const path = [...under, ...issue.path.map((step) => (typeof step === "number" ? step : String(step)))];
  if (issue.code === "unrecognized_keys") {
    const messages = issue.message.split("\n");
    return issue.keys
      .slice(0, MOST_UNKNOWN_FIELDS)
      .map((key, i) => ({ path: [...path, key], message: messages[i] ?? issue.message }));
  }
  if (issue.code === "invalid_union") {
    // The useful complaint is that of the alternative which the value comes nearest to.
    const [meant] = issue.errors.filter((issues) => !issues.some(isOtherKind)).sort((a, b) => a.length - b.length);
    if (meant) return allFaultsOf(meant, path);
  }
  return [{ path, message: withFinding(issue) }];
}

/** A misspelt field also makes the right one missing; the misspelling is the cause, so it goes first. */
function allFaultsOf(issues: readonly z.core.$ZodIssue[], under: Path): Fault[] {
  const misspelt = (issue: z.core.$ZodIssue): number => Number(issue.code === "unrecognized_keys");
  return issues.toSorted((a, b) => misspelt(b) - misspelt(a)).flatMap((issue) => faultsOf(issue, under));
}

/** A name as it is compared: letter case, stray spaces and the width of letters do not count. */
export const foldName = (typed: string): string => typed.normalize("NFKC").trim().toLowerCase();

/** One of some names, typed in any letter case. */
export function anyCase<const Names extends readonly string[]>(names: Names) {
  const spelt = (typed: string): string => names.find((name) => name.toLowerCase() === foldName(typed)) ?? typed;
  return z.pipe(
    z.transform((value: unknown) => (typeof value === "string" ? spelt(value) : value)),
    z.enum(names),
  );
}

/** As `anyCase` for names in lower case. It also lets `others` pass, but never suggests them. */
export function nameAmong(names: readonly string[], others: readonly string[]): z.ZodMiniType<string> {
  const known = anyCase([...names, ...others]);
  return z.pipe(
    z.transform((input: unknown, { issues }) => {
      const name = known.safeParse(input).data;
      if (name === undefined) issues.push({ code: "invalid_value", values: [...names], input });
      return name as string;
    }),
    z.string(),
  );
}

/** Makes a list stop at its first bad entry, as it does under zod's own `validate`. */
const STOPPING_EARLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Past this many values, listing every fault could take far more time and memory than the input did. */
const MOST_COMBED = 20_000;

function isLarge(value: unknown): boolean {
  const values = [value];
  for (const each of values) {
    const entries = typeof each === "object" && each !== null ? Object.values(each) : [];
    if (values.length + entries.length > MOST_COMBED) return true;
    values.push(...entries);
  }
  return false;
}

/** Compiling a schema takes about as long as using it this many times without. */
const WORTH_COMPILING = 200;
const usageOf = memoize((schema: z.ZodMiniType) => ({ uses: 0, quickest: schema }));

function quickestOf<Schema extends z.ZodMiniType>(schema: Schema): Schema {
  const used = usageOf(schema);
  if (++used.uses === WORTH_COMPILING) used.quickest = compileSchema(schema);
  return used.quickest as Schema;
}

/** The value as the schema reads it, or an `InputError`. */
export function checked<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  path: Path = [],
): z.output<Schema> {
  const quick = quickestOf(schema).safeParse(value, STOPPING_EARLY);
  if (quick.success) return quick.data;
  const issues =
    schema.safeParse(value, {
      error: wordIssue,
      reportInput: true,
      ...(isLarge(value) && STOPPING_EARLY),
    }).error?.issues ?? [];
  const faults = allFaultsOf(issues, path);
  // A value of the wrong kind may fail the checks on its size too, which adds nothing.
  throw new InputError(faults.filter(({ path }, i) => i === 0 || String(path) !== String(faults[i - 1].path)));
}

/** A fault for each name that is not among those known. */
export function unknownIn(what: string, names: readonly string[], known: readonly string[], path: Path): Fault[] {
  return names
    .filter((name) => !known.includes(name))
    .map((name) => ({ path, message: unknownName(what, name, known) }));
}
