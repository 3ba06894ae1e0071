import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/front/page-frame";
import { Rulebook } from "@/components/rules/rulebook";

export const metadata: Metadata = { title: "Rules" };

export default function RulesPage(): ReactNode {
  return (
    <PageFrame title="The rules" back={{ href: "/", label: "Front page" }} narrow>
      <Rulebook />
    </PageFrame>
  );
}
