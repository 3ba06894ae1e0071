"use client";

import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type ForEach, forEachIn, formulaOf, perLevel, perLevelIn } from "@/lib/packs/conditions";
import { tagsKnownTo } from "@/lib/packs/draft-tags";
import type { Blank } from "@/lib/rules/house/check-formula";
import type { Formula } from "@/lib/rules/pack/formula";
import { type BlankProps, CountBlank, PartButton, SelectBlank } from "./blanks";
import { useEditing } from "./editing";
import { FormulaBlank } from "./formula-blank";

/** An amount or a DC and then its `unit`. It may move with a tag's count, and an amount with the spell's level. */
export function AmountBlank({ unit, ...props }: BlankProps<Formula> & { blank: Blank; unit?: string }): ReactNode {
  const { value, blank, onChange } = props;
  const tags = tagsKnownTo(useEditing().typed.rules);
  // A formula that is being typed stays in its box, even when it passes through the shape of a sentence.
  const [typed, setTyped] = useState<Formula | null>(null);
  const each = value === typed ? null : forEachIn(value);
  const change = (some: Partial<ForEach>): void =>
    onChange(formulaOf({ base: String(value), sign: "+", by: 1, tag: tags[0] ?? "", ...each, ...some }));
  const base = each?.base ?? value;
  const setBase = (next: Formula): void => (each ? change({ base: String(next) }) : onChange(next));
  const hasLevels = blank.kind === "amount" && blank.has?.includes("level");
  const forALevel = hasLevels && base !== typed ? perLevelIn(base) : null;

  function type(text: Formula): void {
    setTyped(forALevel === null ? text : null);
    setBase(forALevel === null ? text : perLevel(String(text)));
  }

  return (
    <>
      <FormulaBlank {...props} value={forALevel ?? base} onChange={type} />
      {unit && ` ${unit}`}
      {forALevel === null ? (
        hasLevels &&
        !/\(|level/i.test(String(base)) && (
          <PartButton onClick={() => setBase(perLevel(String(base).trim()))}>
            <Plus aria-hidden /> For each spell level
          </PartButton>
        )
      ) : (
        <>
          {" for each spell level"}
          <PartButton aria-label="Stop counting spell levels" onClick={() => setBase(forALevel)}>
            <X aria-hidden />
          </PartButton>
        </>
      )}
      {each ? (
        <>
          {", "}
          <SelectBlank
            label="More or less"
            value={each.sign}
            options={[
              ["+", "plus"],
              ["-", "minus"],
            ]}
            onChange={(sign) => change({ sign })}
          />{" "}
          <CountBlank label="How much for each" value={each.by} onChange={(by) => change({ by })} /> for each{" "}
          <SelectBlank
            label="For each"
            value={each.tag}
            options={[...new Set([...tags, each.tag])].map((tag) => [tag, tag])}
            onChange={(tag) => change({ tag })}
          />
          <PartButton aria-label={`Stop counting ${each.tag}`} onClick={() => onChange(each.base)}>
            <X aria-hidden />
          </PartButton>
        </>
      ) : (
        tags.length > 0 && (
          <PartButton onClick={() => change({})}>
            <Plus aria-hidden /> For each tag
          </PartButton>
        )
      )}
    </>
  );
}
