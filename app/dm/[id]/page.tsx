import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { DmScreen } from "@/components/screens/dm/screen";
import { host } from "@/lib/server/config";
import { isOwnersBrowser } from "@/lib/server/http/owner";

export const metadata: Metadata = { title: "Control panel" };

export default async function DmPage(): Promise<ReactNode> {
  return <DmScreen keepsBackups={!!host()?.computer?.backups} isOwner={isOwnersBrowser(await headers())} />;
}
