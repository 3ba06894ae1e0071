import type { z } from "zod";
import { Refusal } from "@/lib/refusal";

/** Refuses with the first field at fault, such as "character.name: Give a name." */
export function parse<Output>(schema: z.ZodType<Output>, input: unknown, within = ""): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = [within, issue?.path.join(".")].filter(Boolean).join(": ");
  throw new Refusal("malformed", `${path ? `${path}: ` : ""}${issue?.message.slice(0, 300)}.`, 400);
}

/** A server action, unlike JSON, can carry `undefined`, which would overwrite a value when spread. */
export function withoutUndefined<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
