import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CodeForm } from "@/components/front/code-form";
import { Notice } from "@/components/front/notice";

export const metadata: Metadata = { title: "Show the board" };

export default function TvPage(): ReactNode {
  return (
    <Notice lit title="Put the party on this screen" action={<CodeForm label="TV code" submit="Show the board" />}>
      The code is in the control panel, under Board.
    </Notice>
  );
}
