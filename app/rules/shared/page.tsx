import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PassphraseProvider } from "@/components/screens/front/passphrase";
import { SharedRules } from "@/components/screens/front/shared-rules";
import { passphrase } from "@/lib/server/config";
import { seatsOfThisBrowser } from "@/lib/server/reads/pages";

export const metadata: Metadata = { title: "Shared rules" };

export default async function SharedRulesPage(): Promise<ReactNode> {
  const seats = await seatsOfThisBrowser();
  return (
    <PassphraseProvider needed={!!passphrase()}>
      <SharedRules campaigns={seats.filter(({ kind }) => kind === "dm")} />
    </PassphraseProvider>
  );
}
