import { headers } from "next/headers";
import type { ReactNode } from "react";
import { FrontPage } from "@/components/screens/front/front-page";
import { PassphraseProvider } from "@/components/screens/front/passphrase";
import { startNeeds } from "@/lib/server/campaigns/may-start";
import { isOwnersBrowser } from "@/lib/server/http/owner";
import { seatsOfThisBrowser } from "@/lib/server/reads/pages";

export default async function Home(): Promise<ReactNode> {
  return (
    <PassphraseProvider needs={startNeeds(await headers())}>
      <FrontPage seats={await seatsOfThisBrowser()} isOwner={isOwnersBrowser(await headers())} />
    </PassphraseProvider>
  );
}
