import * as z from "zod/mini";

export const length = z.number().check(z.nonnegative());
export const table = <Schema extends z.ZodMiniType>(schema: Schema) => z.record(z.string(), schema);
