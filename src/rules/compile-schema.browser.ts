import type * as z from "zod/mini";

/** Zod's compiler is 8 kB of a bundle, and needs `eval`, which a page's security policy mostly forbids. */
export const compileSchema = (schema: z.ZodMiniType): z.ZodMiniType => schema;
