import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";

/** What axe finds wrong with a page that has no frames, or with the part of it that a selector names. */
export async function axeFaults(page: Page, within?: string): Promise<string[]> {
  // Left to itself, the builder loads all of axe twice for every look, and opens a second page to merge results in.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "// Already loaded." : undefined;
  const builder = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await (within ? builder.include(within) : builder).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
  );
}
