import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Rulebook } from "@/components/features/rules/rulebook";
import { Button } from "@/components/ui/button";
import { PageFrame } from "@/components/ui/page-frame";

export const metadata: Metadata = { title: "Rules" };

export default function RulesPage(): ReactNode {
  return (
    <PageFrame title="The rules" back={{ href: "/", label: "Front page" }} narrow>
      <Button asChild className="justify-self-start">
        <a href="/forecast">See what the rules do to a party</a>
      </Button>
      <Rulebook />
    </PageFrame>
  );
}
