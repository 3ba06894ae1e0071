"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { type ForEach, forEachIn, formulaOf } from "@/lib/packs/conditions";
import { tagsKnownTo } from "@/lib/packs/draft-tags";
import type { Blank } from "@/lib/rules/house/check-formula";
import type { Formula } from "@/lib/rules/pack/formula";
import { type BlankProps, CountBlank, FormulaBlank, PartButton, SelectBlank } from "./blanks";
import { useEditing } from "./editing";

/** An amount or a DC and then its `unit`. It may move with a tag's count. */
export function AmountBlank({ unit, ...props }: BlankProps<Formula> & { blank: Blank; unit?: string }): ReactNode {
  const { value, onChange } = props;
  const tags = tagsKnownTo(useEditing().typed.rules);
  const each = forEachIn(value);
  const change = (some: Partial<ForEach>): void =>
    onChange(formulaOf({ base: String(value), sign: "+", by: 1, tag: tags[0] ?? "", ...each, ...some }));
  return (
    <>
      <FormulaBlank
        {...props}
        {...(each && { value: each.base, onChange: (base) => change({ base: String(base) }) })}
      />
      {unit && ` ${unit}`}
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
