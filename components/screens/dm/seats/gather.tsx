"use client";

import { QrCode as QrIcon, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { SettingChoice } from "@/components/features/rules/setting-choice";
import { useCampaign } from "@/components/live/campaign";
import { Loaded } from "@/components/live/loaded";
import { usePanel } from "@/components/screens/dm/panel";
import { Button } from "@/components/ui/button";
import { Card, Hint } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { QrCode } from "@/components/ui/qr-code";
import type { EntryView, View } from "@/lib/campaign/schema/view";
import type { LinksReply } from "@/lib/protocol/seats";
import { settingsFor } from "@/lib/rulebook/settings";
import { JoinHint } from "./invitations";
import { useInviteOrigin } from "./reach";
import { useLinks } from "./use-links";

/** What may happen at a table before play begins. */
const SETTING_UP =
  /^(join|claim|addCharacter|editCharacter|answerClaims|changeSettings|set(Rules|Joins|Stage|Portrait)|replaceLink|discord|offerPairing|pair|save[A-Z])/;

/** True until play follows the first player's arrival, so that the QR code is there for those still scanning it. */
function playersAreArriving(view: View, entries: readonly EntryView[]): boolean {
  const seats = view.dm?.seats ?? [];
  // With no player yet, it counts from when the campaign was started or imported.
  const since = (seats.find(({ role }) => role === "player") ?? seats[0])?.joinedAt;
  return !!since && entries.every(({ at, type }) => at < since || SETTING_UP.test(type));
}

/** Asked before anyone joins, since sheets and spell lists depend on it. */
function Edition(): ReactNode {
  const { settings, send } = useCampaign();
  const choices = settingsFor(settings).find(({ key }) => key === "edition");
  return (
    choices && (
      <div className="w-full sm:w-52 sm:grow-0!">
        <SettingChoice
          choices={{ ...choices, label: "Your edition of 5e" }}
          settings={settings}
          onChange={(change) => send({ type: "changeSettings", settings: change })}
        />
      </div>
    )
  );
}

function FirstInvitation({ origin: usual, join }: LinksReply): ReactNode {
  const { open } = usePanel();
  const [origin, whereThePlayersAre] = useInviteOrigin(usual);
  const link = `${origin}/join/${join}`;
  return (
    <div className="grid grid-cols-1 items-center gap-5 sm:grid-cols-[auto_minmax(0,1fr)]">
      {whereThePlayersAre}
      {origin && (
        <>
          <QrCode text={link} label="QR code of the join link" className="mx-auto size-52 rounded-lg" />
          <div className="grid grid-cols-1 gap-2">
            <p className="font-serif text-2xl leading-tight">Give your players this link.</p>
            <CopyField label="Join link" value={link} />
            <JoinHint />
          </div>
        </>
      )}
      <div className="col-span-full flex flex-wrap items-end gap-x-5 gap-y-2 border-t pt-3 *:grow">
        <Edition />
        <Button onClick={() => open({ name: "add" })}>
          <UserPlus aria-hidden /> Add a character yourself
        </Button>
        <Button onClick={() => open({ name: "invite" })}>
          <QrIcon aria-hidden /> Get the TV’s link, and your own
        </Button>
      </div>
    </div>
  );
}

/** The one step that a campaign with nobody in it can take. */
export function Gather(): ReactNode {
  return (
    <Card title="First, gather the party" className="sm:p-5">
      <Loaded query={useLinks()}>{(links) => <FirstInvitation {...links} />}</Loaded>
    </Card>
  );
}

function SmallInvitation({ origin: usual, join }: LinksReply): ReactNode {
  const { view } = useCampaign();
  const { open } = usePanel();
  const [origin] = useInviteOrigin(usual);
  return (
    <div className="flex items-center gap-3">
      {origin && (
        <QrCode
          text={`${origin}/join/${join}`}
          label="QR code of the join link"
          className="size-36 shrink-0 rounded-lg"
        />
      )}
      <div className="grid min-w-0 justify-items-start gap-2">
        <Hint>
          {view.night?.to === null ? (
            "This folds away once play begins."
          ) : (
            <>
              Once everyone is in, <b className="text-moon">Start the night</b>.
            </>
          )}
        </Hint>
        <Button size="sm" onClick={() => open({ name: "invite" })}>
          Show the links
        </Button>
      </div>
    </div>
  );
}

function Arrivals(): ReactNode {
  return (
    <Card title="Anyone still to join?">
      <Loaded query={useLinks()}>{(links) => <SmallInvitation {...links} />}</Loaded>
    </Card>
  );
}

/** The invitation, folded beside the log from the first character until play begins. */
export function StillArriving(): ReactNode {
  const { view, entries } = useCampaign();
  return playersAreArriving(view, entries) && <Arrivals />;
}
