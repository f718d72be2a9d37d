import type { Texture } from "../../rules/appearance.ts";
import { dusk, hush, mist, night, smoke, voidSpell } from "./air.ts";
import { curtain, door, outline, railing, wall, window } from "./barriers.ts";
import { cart, cobbles, masonry, planks, roof, track } from "./built.ts";
import type { Painter } from "./coat.ts";
import { crosshatch, dots, dunes, grass, hatch, hillocks, leaves, peaks, plain, pools, reeds, sand, scrub, stones, swirl } from "./land.ts";
import { bushes, canopy, hedge, tree, trunk } from "./plants.ts";
import { abyss, bank, contours, ditch, rock } from "./relief.ts";
import { ripples, surf, waves } from "./water.ts";

export const PAINTERS: Readonly<Record<Texture, Painter>> = {
  crosshatch, dots, dunes, grass, hatch, hillocks, leaves, peaks, plain, pools, reeds, sand, scrub, stones, swirl,
  ripples, surf, waves,
  bushes, canopy, hedge, tree, trunk,
  abyss, bank, contours, ditch, rock,
  cart, cobbles, masonry, planks, roof, track,
  curtain, door, outline, railing, wall, window,
  dusk, hush, mist, night, smoke, void: voidSpell,
};
