"use client";

import { type ReactNode, useState } from "react";
import { shortTime } from "@/components/features/seats/seat-labels";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Hint, Section } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { QrCode } from "@/components/ui/qr-code";
import { useHasPassed } from "@/components/ui/use-has-passed";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import type { LinksReply } from "@/lib/protocol/seats";
import { onlookersWarning } from "./onlookers";
import { useInviteOrigin } from "./reach";
import { useLinks } from "./use-links";

const ONCE_REPLACED = {
  join: "Players who have a character keep their seats.",
  board: "Every board that is open now goes dark.",
  recovery: "Devices already signed in stay so: remove them under Seats.",
};

function Replace({ link }: { link: keyof typeof ONCE_REPLACED }): ReactNode {
  const { view, send, confirm } = useCampaign();
  const question = {
    title: `Replace the ${link} link?`,
    body: `The old one stops working. ${ONCE_REPLACED[link]} ${link === "join" ? onlookersWarning(view) : ""}`,
    action: "Replace",
  };
  return (
    <Action
      variant="ghost"
      size="sm"
      className="min-h-7"
      aria-label={`Replace the ${link} link`}
      run={async () => (await confirm(question)) && send({ type: "replaceLink", link })}
    >
      Replace
    </Action>
  );
}

export function JoinHint(): ReactNode {
  const { view, entries } = useCampaign();
  const until = entries.flatMap(({ events }) => events).findLast((event) => event.type === "joins")?.claimsUntil;
  const ended = useHasPassed(until);
  if (view.dm?.joinsOpen) return <Hint>They scan it or open it, and need no account.</Hint>;
  if (!until || ended) return <Hint>Joins are closed. Open them under Seats.</Hint>;
  return <Hint>Joins are closed, but until {shortTime(until)} the party can ask for their characters.</Hint>;
}

function Links({ origin: usual, join, board, recovery }: LinksReply): ReactNode {
  const { terms } = useCampaign();
  const [unmasked, setUnmasked] = useState(false);
  const [origin, whereThePlayersAre] = useInviteOrigin(usual);
  const grid = "grid grid-cols-1 items-start gap-5 sm:grid-cols-[auto_minmax(0,1fr)]";
  if (!origin) return <div className={grid}>{whereThePlayersAre}</div>;
  return (
    <div className={grid}>
      {whereThePlayersAre}
      <QrCode text={`${origin}/join/${join}`} label="QR code of the join link" className="mx-auto size-52 rounded-lg" />
      <div className="grid grid-cols-1 gap-4">
        <Section title="For the players" aside={<Replace link="join" />} className="gap-1">
          <CopyField label="Join link" value={`${origin}/join/${join}`} />
          <JoinHint />
        </Section>
        <Section title="For the TV" aside={<Replace link="board" />} className="gap-1">
          <CopyField label="Board link" value={`${origin}/board/${board}`} />
        </Section>
        <Section title="For you alone" aside={<Replace link="recovery" />} className="gap-1">
          {unmasked ? (
            <CopyField label="Recovery link" value={`${origin}/recover/${recovery}`} />
          ) : (
            <Button onClick={() => setUnmasked(true)}>Show the recovery link</Button>
          )}
          <Hint>Keep it somewhere safe. It makes any device the {terms.dm}’s.</Hint>
        </Section>
      </div>
    </div>
  );
}

export function Invitations(): ReactNode {
  return <Loaded query={useLinks()}>{(links) => <Links {...links} />}</Loaded>;
}

export function PersonalLink({ character: { id, name } }: { character: OwnCharacter }): ReactNode {
  const { send } = useCampaign();
  return (
    <Section title="Personal link">
      <Hint>It works once. Whoever opens it plays {name}, with no approval.</Hint>
      <Loaded query={useLinks()}>
        {({ origin, personal }) => {
          const code = personal.find(({ characterId }) => characterId === id)?.code;
          return (
            <>
              {code && <CopyField label="Personal link" value={`${origin}/join/${code}`} />}
              <Action run={() => send({ type: "replaceLink", link: "personal", characterId: id })}>
                {code ? "Replace it" : "Make a personal link"}
              </Action>
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}
