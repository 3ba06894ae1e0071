import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { explain, type TermName } from "@/lib/rulebook/explained";
import { SOURCE_NAMES } from "@/lib/rulebook/section";
import { counted } from "@/lib/words/terms";
import { useCampaign } from "./campaign";

export function TermRule({ of, onClose }: { of: TermName; onClose(): void }): ReactNode {
  const { rule, rulings } = explain(of, useCampaign().view);
  return (
    <Dialog title={of} onClose={onClose}>
      <div className="grid grid-cols-1 gap-2 font-serif text-lg">
        {rule.map(({ source, text }) => (
          <p key={text}>
            {source !== "author" && <b className="font-sans text-sm text-soul">{SOURCE_NAMES[source]}: </b>}
            {text}
          </p>
        ))}
      </div>
      <Disclosure summary={counted(rulings.length, "ruling")}>
        {rulings.map(({ source, text }) => (
          <p key={text} className="text-mist">
            <b className="text-sm text-soul">{SOURCE_NAMES[source]}: </b>
            {text}
          </p>
        ))}
      </Disclosure>
    </Dialog>
  );
}
