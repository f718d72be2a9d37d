// 5e: the packs that a scene turns on by name. Each name is also in `OPTIONAL_PACK_NAMES`.
import type { Pack } from "../../pack.ts";

export const options: readonly Pack[] = [];
