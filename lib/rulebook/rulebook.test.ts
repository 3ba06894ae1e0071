import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { System } from "@/lib/campaign/schema/character";
import { FIFTH_EDITION_WORDS } from "@/test/support/fifth-edition";
import { rulesMarkdown } from "./markdown";
import { rulebookFor } from "./rulebook";
import { settingsFor } from "./settings";

const CHOICES: [System[]][] = [[["incarnum"]], [["corruption"]], [["corruption", "incarnum"]]];
const textOf = (systems: System[]) =>
  rulebookFor(systems)
    .flatMap(({ title, clauses }) => [title, ...clauses.map(({ text }) => text)])
    .join("\n");

describe("the rulebook", () => {
  test("docs/rules.md is current (npm run docs:rules writes it)", () => {
    const written = readFileSync(new URL("../../docs/rules.md", import.meta.url), "utf8");
    expect(written.replaceAll("\r\n", "\n")).toBe(rulesMarkdown());
  });

  test("Corruption alone has no word of the fifth edition", () => {
    expect(textOf(["corruption"])).toContain("GM");
    expect(textOf(["corruption"])).not.toMatch(FIFTH_EDITION_WORDS);
  });

  test("Incarnum alone says nothing of Corruption", () => {
    expect(textOf(["incarnum"])).not.toMatch(/corrupt|integrity|\bvoid|fumble|mutation|anchor/i);
  });

  test.each(CHOICES)("with %j, each setting on offer is tied to a clause, and no other is", (systems) => {
    const tied = rulebookFor(systems).flatMap(({ clauses }) => clauses.flatMap(({ setting }) => setting ?? []));
    expect(new Set(tied)).toEqual(new Set(settingsFor({ systems }).map(({ key }) => key)));
  });

  test.each(CHOICES)("with %j, sections have distinct anchors, and coexistence needs both", (systems) => {
    const ids = rulebookFor(systems).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.includes("both")).toBe(systems.length === 2);
  });
});
