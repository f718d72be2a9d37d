import { InputError } from "../../rules/index.ts";

export const DATABASE_FILE = "defilade.sqlite";

const ELSEWHERE = "or give another `--data` folder";

/** What the terminal is told, by cause. */
const ADVICE = {
  full: "the disk is full: free some space, or run `defilade serve` with no file and delete scenes in its page",
  damaged: `\`${DATABASE_FILE}\` is damaged: put back a copy of it, ${ELSEWHERE}`,
  foreign: `\`${DATABASE_FILE}\` is not a Defilade database: move it away, ${ELSEWHERE}`,
  busy: `another Defilade is already serving this folder: use its page, stop it, ${ELSEWHERE}`,
  forbidden: `you may not read and write this folder and its \`${DATABASE_FILE}\`: change their permissions, ${ELSEWHERE}`,
  readOnly: `this folder is read-only: copy it to a disk that can be written, ${ELSEWHERE}`,
  unopened: `\`${DATABASE_FILE}\` or its journal cannot be opened: check that it is a file that you may write, ${ELSEWHERE}`,
  failing: "the disk would not be read or written: check that it is connected, within its quota and sound",
  file: "this is a file: give a folder",
};

export type Cause = keyof typeof ADVICE;

/** By the code of the system or of SQLite, less any extension such as the `_WRITE` of `SQLITE_IOERR_WRITE`. */
const CAUSES: Readonly<Record<string, Cause>> = {
  SQLITE_FULL: "full",
  ENOSPC: "full",
  EDQUOT: "full",
  SQLITE_CORRUPT: "damaged",
  ERR_ENCODING_INVALID_ENCODED_DATA: "damaged",
  SQLITE_NOTADB: "foreign",
  SQLITE_BUSY: "busy",
  SQLITE_READONLY: "forbidden",
  EACCES: "forbidden",
  EPERM: "forbidden",
  EROFS: "readOnly",
  SQLITE_CANTOPEN: "unopened",
  EISDIR: "unopened",
  SQLITE_IOERR: "failing",
  EIO: "failing",
  EEXIST: "file",
  ENOTDIR: "file",
};

/** The data folder has failed. The message is for the terminal, and names the folder. */
export class StorageError extends InputError {
  declare readonly cause: Cause;

  constructor(folder: string, cause: Cause) {
    super([{ path: [], message: `${folder}: ${ADVICE[cause]}` }]);
    this.cause = cause;
  }
}

/** A `StorageError` if the error has a known cause, and otherwise the error itself. */
export function explained(folder: string, error: unknown): unknown {
  const code = String((error as NodeJS.ErrnoException).code);
  const cause = CAUSES[code] ?? CAUSES[code.split("_", 2).join("_")];
  return cause ? new StorageError(folder, cause) : error;
}

export const isFull = (error: unknown): boolean => error instanceof StorageError && error.cause === "full";

/** SQLite keeps no checksums, so damage may also show as stored text that no longer parses. */
export const isDamage = (error: unknown): boolean =>
  error instanceof StorageError ? error.cause === "damaged" : error instanceof SyntaxError;

/** For a write that play can do without: the scenes must still open when the disk takes nothing. */
export function ifPossible(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
  }
}
