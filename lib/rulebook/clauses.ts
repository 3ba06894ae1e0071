import type { Clause } from "./section";
import type { SettingKey } from "./settings";

function saidBy(source: Clause["source"]): (text: string, setting?: SettingKey) => Clause {
  return (text, setting) => ({ source, text, ...(setting && { setting }) });
}

export const author = saidBy("author");
export const srd = saidBy("srd");
export const ruling = saidBy("ruling");
