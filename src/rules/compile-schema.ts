import * as z from "zod/mini";

/**
 * A schema that accepts the same, and is about twice as quick. A bundler for the browser swaps this file: see
 * `package.json`.
 */
export const compileSchema = (schema: z.ZodMiniType): z.ZodMiniType => z.compile(schema);
