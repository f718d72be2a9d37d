import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** The secret in a link: 144 bits. Hex, so that no terminal or chat program cuts a link short at its last sign. */
export function newKey(): string {
  return randomBytes(18).toString("hex");
}

export function newId(): string {
  return randomBytes(8).toString("hex");
}

export function digestOf(...parts: readonly (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

export function sameKey(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(a)), Buffer.from(digestOf(b)));
}
