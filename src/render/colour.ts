// Colours come in as "#rrggbb".

export const INK = "#26221e";
export const PAPER = "#f7f2e4";
export const WHITE = "#ffffff";

const channels = (colour: string): number[] => [1, 3, 5].map((i) => Number.parseInt(colour.slice(i, i + 2), 16));

/** A share of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((channel, i) => Math.round(channel + (target[i] - channel) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** Towards cool shadow and warm sunlight, which look less muddy than black and white. */
export const darker = (colour: string, share: number): string => mix(colour, "#0c1216", share);
export const lighter = (colour: string, share: number): string => mix(colour, "#fffbe0", share);

export function faded(colour: string, opacity: number): string {
  return `rgba(${channels(colour).join(",")},${opacity.toFixed(3)})`;
}

/** Ink or white, whichever reads better on this colour. */
export function readableOn(colour: string): string {
  const [red, green, blue] = channels(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 150 ? INK : WHITE;
}

export const SHADOW = faded("#10140c", 0.3);
