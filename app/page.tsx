import type { ReactNode } from "react";
import { FrontPage } from "@/components/screens/front/front-page";
import { PassphraseProvider } from "@/components/screens/front/passphrase";
import { passphrase } from "@/lib/server/config";
import { seatsOfThisBrowser } from "@/lib/server/reads/pages";

export default async function Home(): Promise<ReactNode> {
  return (
    <PassphraseProvider needed={!!passphrase()}>
      <FrontPage seats={await seatsOfThisBrowser()} />
    </PassphraseProvider>
  );
}
