import { SEAT_PAGE } from "../../server/protocol.ts";

/** A server, and the secret that opens it. */
export interface Link {
  readonly origin: string;
  readonly key: string;
  readonly role: "game-master" | "seat";
}

const REMEMBERED_KEY = "defilade.key";

export function parseLink(href: string): Link {
  const { origin, pathname, hash } = new URL(href);
  // A key goes into headers, so whatever a chat program has stuck to the end of the link stays behind.
  return { origin, key: /^#(\w*)/.exec(hash)?.[1] ?? "", role: pathname === SEAT_PAGE ? "seat" : "game-master" };
}

/**
 * The link that this page was opened with. The game master's key moves from the address bar, where a shared screen
 * would show it, into the browser's storage. A seat's stays, so that each tab or bookmark is a seat of its own.
 */
export function linkOfPage(): Link {
  const link = parseLink(location.href);
  if (link.role === "seat") return link;
  try {
    if (link.key) {
      localStorage.setItem(REMEMBERED_KEY, link.key);
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    return { ...link, key: localStorage.getItem(REMEMBERED_KEY) ?? "" };
  } catch {
    // The browser allows no storage, so the key stays in the address.
    return link;
  }
}
