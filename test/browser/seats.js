// Players' phones. They reach the server under a name other than localhost, so that the page is not a secure one.
import { expect } from "vitest";
import { openPage, PHONE } from "./harness.js";
import { mapOf } from "./map.js";

/** What a browser logs while its server is out of reach. */
export const OUT_OF_REACH = /WebSocket|ERR_CONNECTION|ERR_INTERNET_DISCONNECTED/;

export async function openPhone(link, options = {}) {
  const page = await openPage(Object.assign(new URL(link), { hostname: "table.test" }).href, { ...PHONE, ...options });
  const map = mapOf(page);
  await map.ready();
  const button = (name) => page.getByRole("button", { name, exact: true });
  const textOf = (role, name) => () => page.getByRole(role, { name, exact: true }).textContent();
  return {
    page,
    map,
    button,
    press: (name) => button(name).tap(),
    /** Waits until the line above the action bar says this. */
    says: (text) => expect.poll(textOf("status", "Now")).toContain(text),
    /** Waits until the seat has just been told this. */
    hears: (text) => expect.poll(textOf("region", "News")).toContain(text),
    clues: textOf("list", "Clues"),
    /** Taps a place once the page has stopped shifting the map for its cards. */
    async tap(place) {
      await map.frame();
      await map.tap(place);
    },
  };
}

/** Makes a seat without the dialog, and opens it. */
export async function seatPhone(server, table, plan, options) {
  const seat = await server.api.addSeat(table, plan);
  return { seat, ...(await openPhone(server.origin + seat.path, options)) };
}

export const seatCard = (page, name) => page.getByRole("listitem", { name, exact: true });
export const linkOn = (page, name) => seatCard(page, name).getByRole("textbox", { name: "Link" }).inputValue();

/** Answers the dice dialog, by the start of each roll's label. The rest are left to the referee. */
export async function typeRolls(page, rolls) {
  const dialog = page.getByRole("dialog", { name: "What do the dice show?" });
  for (const [label, value] of Object.entries(rolls))
    await dialog.getByRole("textbox", { name: new RegExp(`^${label}`) }).fill(String(value));
  await dialog.getByRole("button", { name: "Use these" }).click();
}
