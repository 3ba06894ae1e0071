// What a DM does in the editor of house rules.
import { expect, type Locator, type Page } from "@playwright/test";
import { field, question, region, tab, tap } from "./hands";

export const pick = (scope: Page | Locator, blank: string, label: string) =>
  field(scope, blank).last().selectOption({ label });

/** Adds one to the draft, and gives its card. */
export async function add(editor: Page, kind: "Tag" | "Trigger" | "Table", name: string) {
  await tab(editor, kind === "Table" ? "Tables" : "Triggers");
  await tap(editor, `Add a ${kind.toLowerCase()}`);
  await field(editor, `${kind} name`).last().fill(name);
  return editor.getByRole("article", { name, exact: true });
}

/** Adopts the draft, whose review must say all of this. */
export async function adopt(editor: Page, ...says: (string | RegExp)[]) {
  await tap(editor, "Adopt…");
  for (const words of says) await expect(question(editor)).toContainText(words);
  await tap(question(editor), "Adopt");
  await expect(region(editor, "Draft")).toContainText("Adopted, and in play.");
}
