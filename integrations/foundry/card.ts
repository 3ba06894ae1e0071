import type { Settings } from "@/lib/campaign/schema/settings";
import type { EntryView } from "@/lib/campaign/schema/view";
import { summariesOf } from "@/lib/words/summary";
import { signed } from "@/lib/words/terms";
import { escaped } from "./foundry";

/** An entry as a chat card, in the words of the log. */
export function cardOf(entry: EntryView, settings: Settings): string {
  const passages = summariesOf(entry, settings).map(({ who, working, change, grave }) => {
    const amount = change ? `<span style="float: right; font-size: 1.4em">${signed(change)}</span>` : "";
    const heading = who ? `<strong>${escaped(who.name)}${amount}</strong>` : "";
    const lines = working.map((phrase) => `<div>${escaped(phrase)}</div>`).join("");
    const style = `border-left: 3px solid ${grave ? "#c0392b" : "#3a8fb7"}; margin: 4px 0; padding-left: 8px`;
    return `<div style="${style}">${heading}${lines}</div>`;
  });
  return passages.join("");
}
