"use client";

import type { ReactNode } from "react";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Card, Row } from "@/components/ui/card";
import { foeLabel } from "@/lib/words/terms";

/** Each foe is revealed by itself, so that one can stay a secret. */
export function FoesToday(): ReactNode {
  const { view, send } = useCampaign();
  const standing = view.foesToday.filter(({ defeated }) => !defeated);
  if (standing.length === 0) return null;
  const all = standing.filter(({ revealed }) => !revealed).map(({ name, type, cr }) => ({ name, type, cr }));
  const revealAll = all.length > 1 && (
    <Action size="sm" variant="ghost" className="min-h-8" run={() => send({ type: "revealFoes", foes: all })}>
      Reveal all
    </Action>
  );
  return (
    <Card title="Foes today" aside={revealAll} className="gap-0 px-3 py-2 text-sm">
      <ul>
        {standing.map(({ name, type, cr, revealed }) => {
          const foes = [{ name, type, cr }];
          const label = foeLabel({ name, type, cr });
          const actions = (
            <>
              {!revealed && (
                <Action size="sm" aria-label={`Reveal ${label}`} run={() => send({ type: "revealFoes", foes })}>
                  Reveal
                </Action>
              )}
              <Action
                size="sm"
                variant="ghost"
                aria-label={`Defeated: ${label}`}
                run={() => send({ type: "defeatFoes", foes })}
              >
                Defeated
              </Action>
            </>
          );
          return (
            <Row key={label} actions={actions}>
              <b>{label}</b> <span className="text-mist">{revealed ? "on the board" : "unknown to the players"}</span>
            </Row>
          );
        })}
      </ul>
    </Card>
  );
}
