import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";

/** Ends an HTTP request with a sentence for the page. */
export function fail(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

/** A fault of the server's own goes to the terminal. The page is told only this, since its text could hold a secret. */
export function reportFault(error: unknown): string {
  console.error(error);
  return (error as { code?: string }).code === "SQLITE_FULL"
    ? "The server's disk is full, so that was not done."
    : "The server could not do that. Its terminal says why.";
}
