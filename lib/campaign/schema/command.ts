import { z } from "zod";

/** Strict, so that a misspelt `faces` is an error and not a roll by the server. */
export function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape }) as never;
}
