import { type ReactNode, useState } from "react";
import { closeTunnel } from "@/app/computer/actions";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Card, Hint } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import type { ComputerOverview } from "@/lib/protocol/computer";
import { useOwnerAction } from "./use-owner-action";

function Address({
  label,
  origin,
  otherwise,
}: {
  label: string;
  origin: string | null;
  otherwise?: string;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-1">
      <h3 className="font-bold">{label}</h3>
      {origin ? <CopyField label={label} value={origin} /> : <Hint>{otherwise}</Hint>}
    </div>
  );
}

/** Hidden until asked for, since this screen may be shared or facing the table. */
function Passphrase({ passphrase }: Pick<ComputerOverview, "passphrase">): ReactNode {
  const [shown, setShown] = useState(false);
  if (!passphrase) return <Hint>There is none: this server is set to let anyone start a campaign.</Hint>;
  return (
    <>
      {shown ? (
        <CopyField label="Passphrase" value={passphrase} />
      ) : (
        <Button onClick={() => setShown(true)}>Show the passphrase</Button>
      )}
      <Hint>It lets another device start or import a campaign here. Players never need it.</Hint>
    </>
  );
}

export function Addresses({ addresses, passphrase, tunnel }: ComputerOverview): ReactNode {
  const [run, problem] = useOwnerAction();
  return (
    <Card title="Addresses" className="gap-3 sm:p-5">
      <Address label="On this computer" origin={addresses.local} />
      <Address label="On the same Wi-Fi" origin={addresses.lan} otherwise="No other device can reach it just now." />
      <Address
        label="From anywhere"
        origin={addresses.online}
        otherwise="Closed. To open it, go to a campaign’s Invite, and choose Online."
      />
      {tunnel.state === "open" && <Action run={() => run(closeTunnel())}>Close it to the internet</Action>}
      {problem}
      <div className="grid grid-cols-1 gap-1">
        <h3 className="font-bold">Passphrase</h3>
        <Passphrase passphrase={passphrase} />
      </div>
    </Card>
  );
}
