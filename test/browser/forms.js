// The editor's panels, as a person finds them: by what they say.

export const selectionOf = (page) => page.getByRole("region", { name: "Selection" });

export async function fill(within, label, text) {
  const field = within.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press("Enter");
}

/** Clicks a switch, a chip, a segment or a fold by its words. */
export const tick = (within, text) =>
  within
    .locator("label, summary")
    .filter({ hasText: new RegExp(`^${text}`) })
    .first()
    .click();

export const choose = (page, name) => page.getByRole("option", { name, exact: true }).click();

/** One of a game's lists, without the ids that nobody chose. */
export const listed = (game, list) => () => game().scene[list].map(({ id: _, ...entry }) => entry);
