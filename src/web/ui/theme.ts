import { createStore } from "./store.ts";

export type Theme = "light" | "dark";

const KEY = "defilade.theme";
const darkDevice = matchMedia("(prefers-color-scheme: dark)");

function remembered(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    // A browser that is set to block cookies refuses storage too.
    return null;
  }
}

let chosenHere: Theme | undefined;

function wanted(): Theme {
  const chosen = chosenHere ?? remembered();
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
  chosenHere = chosen;
  applyTheme();
  try {
    localStorage.setItem(KEY, chosen);
  } catch {
    // It then lasts as long as the page.
  }
}

darkDevice.addEventListener("change", applyTheme);
