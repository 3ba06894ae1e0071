import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ComputerScreen } from "@/components/screens/front/computer/screen";
import { overviewOf } from "@/lib/server/computer/overview";
import { ownedComputer } from "@/lib/server/computer/owned";

export const metadata: Metadata = { title: "This computer" };

export default async function ComputerPage(): Promise<ReactNode> {
  return <ComputerScreen {...(await overviewOf(ownedComputer(await headers()) ?? notFound()))} />;
}
