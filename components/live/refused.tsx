import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";
import { Button } from "@/components/ui/button";
import { Hint } from "@/components/ui/card";
import type { Failure, SeatKind } from "@/lib/protocol/wire";
import { CodeForm } from "./code-form";

/** Absent where the server is hosted. Only a checkout has a command for a new recovery link. */
export type Laptop = { recoverCommand?: string };

interface Props {
  status: number;
  error: Failure;
  seat?: SeatKind;
  /** In place of the usual one for a seat that has ended. */
  title?: string;
  laptop?: Laptop;
}

const WAY_BACK: Record<string, string> = {
  denied: "If that is a mistake, talk to them, and then open the join link again.",
  moved: "If that was not you, open the join link and tap your character’s name.",
};

function LockedOutDm({ laptop }: Pick<Props, "laptop">): ReactNode {
  return (
    <>
      <CodeForm label="Your recovery link" submit="Open" hint="It works here even if its address is an old one." />
      {laptop ? (
        <Hint>
          Lost it? On the computer that runs Incarnum,{" "}
          <a href="/computer" className="font-bold text-soul underline">
            This computer
          </a>{" "}
          opens any campaign.
          {laptop.recoverCommand && (
            <>
              {" "}
              Or <code className="text-moon">{laptop.recoverCommand}</code> prints a new one.
            </>
          )}
        </Hint>
      ) : (
        <Hint>Lost it? Whoever runs this server can print a new one with its recover command.</Hint>
      )}
    </>
  );
}

function Unseated({ error, seat, title = "This device is signed out", laptop }: Props): ReactNode {
  const action = seat === "dm" ? <LockedOutDm laptop={laptop} /> : <CodeForm label="Join code or link" submit="Open" />;
  if (error.code === "signed_out") {
    return (
      <Notice title={title} action={action}>
        {error.message}{" "}
        {seat === "player" && (WAY_BACK[String(error.details?.why)] ?? "To come back in, ask for a link.")}
      </Notice>
    );
  }
  return (
    <Notice title="This browser has no seat here" action={action}>
      A browser knows its seat by the server’s address, so a new address starts without one.
      {seat === "player" && " Open the join link and tap your character’s name."}
    </Notice>
  );
}

/** A page that could not be opened, or a seat that has ended: why, and what to do. */
export function Refused(props: Props): ReactNode {
  const { status, error, seat } = props;
  if (status === 401 && seat) return <Unseated {...props} />;
  if (status < 429) {
    const retype = ["wrong_link", "code_expired"].includes(error.code) && (
      <CodeForm label="Code or link" submit="Try it" />
    );
    return (
      <Notice title="This link does not work" action={retype}>
        {error.message}
      </Notice>
    );
  }
  const retry = (
    <Button asChild variant="primary">
      <a href="?">Try again</a>
    </Button>
  );
  return (
    <Notice title={status === 503 ? "The database is not answering" : "Not just now"} action={retry}>
      {error.message}
    </Notice>
  );
}
