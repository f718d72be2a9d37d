import type { Pack } from "../pack.ts";
import { biomes } from "./biomes.ts";
import { blindfight } from "./blindfight.ts";
import { concealment } from "./concealment.ts";
import { skirmish } from "./skirmish.ts";

/** The packs that a scene may list by name. The core pack lies under them, listed or not. */
export const BUILT_IN_PACKS: readonly Pack[] = [concealment, biomes, blindfight, skirmish];
