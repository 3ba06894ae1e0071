import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { DemoScreen } from "@/components/screens/demo/screen";
import { openDemo } from "@/lib/server/reads/pages";

export const metadata: Metadata = { title: "Demo" };

export default async function DemoPage(): Promise<ReactNode> {
  const demo = await openDemo();
  if (!demo) redirect("/");
  return <DemoScreen key={demo.campaignId} {...demo} />;
}
