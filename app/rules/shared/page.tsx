import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { PassphraseProvider } from "@/components/screens/front/passphrase";
import { SharedRules } from "@/components/screens/front/shared-rules";
import { startNeeds } from "@/lib/server/campaigns/may-start";
import { seatsOfThisBrowser } from "@/lib/server/reads/pages";

export const metadata: Metadata = { title: "Shared rules" };

export default async function SharedRulesPage(): Promise<ReactNode> {
  const seats = await seatsOfThisBrowser();
  return (
    <PassphraseProvider needs={startNeeds(await headers())}>
      <SharedRules campaigns={seats.filter(({ kind }) => kind === "dm")} />
    </PassphraseProvider>
  );
}
