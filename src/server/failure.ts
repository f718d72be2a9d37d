import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { isDamage, isFull, StorageError } from "./store/storage-error.ts";

/** Ends an HTTP request with a sentence for the page. */
export function fail(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

const FULL =
  "The server's disk is full, so that was not done. Free some space, or export a scene and delete it: " +
  "its room is then taken, and it cannot be restored.";
const DAMAGED =
  "That is in a damaged part of the server's database. Export what opens, and put back a copy of its folder.";

/** A fault of the server's own goes to the terminal. The page is told only this, since its text could hold a secret. */
export function reportFault(error: unknown): string {
  console.error(error instanceof StorageError ? error.message : isDamage(error) ? DAMAGED : error);
  if (isFull(error)) return FULL;
  if (isDamage(error)) return DAMAGED;
  return error instanceof StorageError
    ? "The server cannot use its disk, so that was not done. Its terminal says why."
    : "The server could not do that. Its terminal says why.";
}
