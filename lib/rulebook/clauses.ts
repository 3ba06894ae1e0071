import { dequal } from "dequal";
import { AUTHORS, type Numbers } from "@/lib/rules/pack/numbers";
import type { Clause } from "./section";
import type { SettingKey } from "./settings";

function saidBy(source: Clause["source"]): (text: string, setting?: SettingKey) => Clause {
  return (text, setting) => ({ source, text, ...(setting && { setting }) });
}

export const author = saidBy("author");
export const srd = saidBy("srd");
export const ruling = saidBy("ruling");

/** A form's words and blanks, in order. A blank keeps the comma or full stop after it, which must not start a line. */
export function partsOfForm(form: string): (string | { key: keyof Numbers; stop: string })[] {
  return form.split(/(\{\w+\}[.,]?)/).map((part) => {
    const [, key, stop = ""] = /^\{(\w+)\}(.?)$/.exec(part) ?? [];
    return key ? { key: key as keyof Numbers, stop } : part;
  });
}

export function blanksIn(form: string): (keyof Numbers)[] {
  return partsOfForm(form).flatMap((part) => (typeof part === "string" ? [] : part.key));
}

export function asWritten(numbers: Numbers, ...keys: (keyof Numbers)[]): boolean {
  return keys.every((key) => dequal(numbers[key], AUTHORS[key]));
}

type Prose = (numbers: Numbers) => string;

/** A clause worded from the numbers. It is the table's once they make it read differently. */
export function following(numbers: Numbers, prose: Prose, by = author): Clause {
  const [text, original] = [prose(numbers), prose(AUTHORS)];
  return text === original ? by(text) : { source: "table", text, original };
}

/** The clause in which the DM changes those numbers, by filling in `form`. */
export function tunable(numbers: Numbers, form: string, prose: Prose, by = author): Clause {
  return { ...following(numbers, prose, by), form };
}
