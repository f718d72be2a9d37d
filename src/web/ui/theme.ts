import { remember, remembered } from "./storage.ts";
import { createStore } from "./store.ts";

export type Theme = "light" | "dark";

const KEY = "theme";
const darkDevice = matchMedia("(prefers-color-scheme: dark)");

function wanted(): Theme {
  const chosen = remembered(KEY);
  if (chosen === "light" || chosen === "dark") return chosen;
  return darkDevice.matches ? "dark" : "light";
}

/** It follows the device until one is chosen. */
export const theme = createStore(wanted());

export function applyTheme(): void {
  document.documentElement.dataset.theme = wanted();
  theme.set(wanted());
}

export function chooseTheme(chosen: Theme): void {
  remember(KEY, chosen);
  applyTheme();
}

darkDevice.addEventListener("change", applyTheme);
