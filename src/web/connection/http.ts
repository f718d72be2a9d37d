import type { Failure } from "../../server/protocol.ts";
import type { Link } from "./link.ts";

/** A request that failed. `message` and `messages` are sentences to show; `status` is 0 when the server is away. */
export class ServerError extends Error {
  override readonly name = "ServerError";
  readonly status: number;
  readonly messages: readonly string[];

  constructor(status: number, messages: readonly string[]) {
    super(messages[0]);
    this.status = status;
    this.messages = messages;
  }
}

/** A file or a form goes as it is, and any other body as JSON. */
export async function request(link: Link, method: string, path: string, body?: object): Promise<Response> {
  const response = await fetch(`${link.origin}/api/${path}`, {
    method,
    headers: { authorization: `Bearer ${link.key}` },
    body: body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body),
  }).catch(() => {
    throw new ServerError(0, ["The server is not answering. Start it again, then retry."]);
  });
  if (response.ok) return response;
  // A proxy in between may answer for itself, and not in JSON.
  const failure: Failure = await response
    .json()
    .catch(() => ({ messages: [`The server answered ${response.status} ${response.statusText}.`] }));
  throw new ServerError(response.status, failure.messages);
}

export async function requestBitmap(link: Link, path: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await request(link, "GET", path)).blob());
}
