import { describeFault, type Fault, InputError } from "../rules/faults.ts";

/** A fault, and where to find it. */
export interface FileFault extends Fault {
  readonly file: string;
  /** From 1. */
  readonly line?: number | undefined;
}

/** "cave.yaml:12: terrain[3].type: unknown terrain `wodds`: did you mean `woods`?" */
export function describeFileFault(fault: FileFault): string {
  return `${fault.file}${fault.line === undefined ? "" : `:${fault.line}`}: ${describeFault(fault)}`;
}

/** Bad input in a file. The message tells the first fault; `messages` tells them all. */
export class FileError extends InputError {
  declare readonly faults: readonly FileFault[];

  constructor(faults: readonly FileFault[]) {
    super(faults);
    this.message = describeFileFault(faults[0]);
  }

  get messages(): string[] {
    return this.faults.map(describeFileFault);
  }
}

export function refuseFile(file: string, message: string, line?: number): never {
  throw new FileError([{ file, line, path: [], message }]);
}

/** Runs a step, and gives whatever it refuses the name of a file that has no lines to point to. */
export function blamingFile<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof FileError) throw error;
    throw new FileError(error.faults.map((fault) => ({ ...fault, file })));
  }
}
