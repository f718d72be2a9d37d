import * as z from "zod/mini";

/** The patterns that the painter knows. Each tells terrain apart without its colour. */
export const TEXTURES = [
  "plain",
  "hatch",
  "crosshatch",
  "dots",
  "grass",
  "scrub",
  "bushes",
  "canopy",
  "leaves",
  "tree",
  "trunk",
  "waves",
  "ripples",
  "surf",
  "reeds",
  "pools",
  "swirl",
  "sand",
  "dunes",
  "stones",
  "rock",
  "contours",
  "hillocks",
  "peaks",
  "abyss",
  "cobbles",
  "track",
  "planks",
  "masonry",
  "roof",
  "cart",
  "furniture",
  "stairs",
  "ladder",
  "dusk",
  "night",
  "void",
  "mist",
  "smoke",
  "hush",
  "wall",
  "hedge",
  "door",
  "window",
  "glass",
  "force",
  "curtain",
  "railing",
  "outline",
  "ditch",
  "bank",
] as const;

/** Without the quotes, YAML reads the `#` as the start of a comment. */
const COLOUR = 'must be a colour such as "#4a7c3f", in quotes';

export const colourSchema = z.string(COLOUR).check(z.regex(/^#[0-9a-f]{6}$/i, COLOUR));

export const appearanceSchema = z.strictObject({ texture: z.enum(TEXTURES), colour: colourSchema });

export type Texture = (typeof TEXTURES)[number];
export type Appearance = z.infer<typeof appearanceSchema>;
