import { isolated } from "./terms";

const AND = new Intl.ListFormat("en-GB");
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** "a, b or c" */
export function anyOf(items: readonly string[]): string {
  return OR.format(items);
}

/** "a, b and c" */
export function allOf(items: readonly (string | number)[]): string {
  return AND.format(items.map(String));
}

export function namesOf(people: readonly { name: string }[]): string {
  return allOf(people.map(({ name }) => isolated(name)));
}
