import { expect, test } from "vitest";
import { BLANK, openTable } from "./harness.js";
import { seatPhone } from "./seats.js";

const house = {
  name: "house",
  turn: { standard: 2, bonus: 1 },
  actions: { listen: null, jab: { procedure: "attack", cost: { bonus: 1 }, label: "Quick jab" } },
};
const sword = { name: "sword", kind: "melee" };

test.each([
  ["squares", {}],
  ["hexes", { type: "hex-rows" }],
])("a player's bar follows a house pack's turn, on %s", async (cells, grid) => {
  const { server, id, game } = await openTable({
    ...BLANK,
    size: [40, 30],
    grid,
    rules: ["concealment", "blindfight", house],
    terrain: [{ type: "darkness" }],
    creatures: [
      { id: "ada", name: "Ada", at: "C3", weapons: [sword] },
      { id: "orc", name: "Orc", at: "H6" },
    ],
  });
  const ada = await seatPhone(server, id, { name: "Ada", creatures: ["ada"] });
  await (await server.gameMaster(id)).send({ do: "start-encounter", order: ["ada", "orc"] });
  const bar = ada.page.getByRole("region", { name: "Creature in hand" });
  await expect.poll(() => bar.textContent()).toContain("2 of 2 standard");
  const buttons = await bar.getByRole("button").allTextContents();
  expect(buttons).toEqual(["Move", "Swing wildly", "Feel around", "Actions", "End turn"]);

  await ada.press("Feel around");
  await ada.page.getByText(`Choose two ${cells} within reach`).waitFor();
  await ada.tap("D3");
  await ada.tap(grid.type ? [15, 7] : "C4");
  await ada.hears("Ada feels nobody.");
  await ada.press("Swing wildly");
  await expect.poll(() => bar.textContent()).toContain("0 of 2 standard");
  await ada.press("Actions");
  await ada.press("Quick jab: Swing wildly");
  await expect.poll(() => game().encounter.spent.ada.used).toEqual({ standard: 2, bonus: 1 });
});
