import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Rulebook } from "@/components/features/rules/rulebook";
import { PageFrame } from "@/components/ui/page-frame";

export const metadata: Metadata = { title: "Rules" };

export default function RulesPage(): ReactNode {
  return (
    <PageFrame title="The rules" back={{ href: "/", label: "Front page" }} narrow>
      <Rulebook />
    </PageFrame>
  );
}
