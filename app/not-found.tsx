import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";

export default function NotFound(): ReactNode {
  return (
    <Notice title="Nothing is here">This link is wrong, or was cut short when it was copied. Ask for it again.</Notice>
  );
}
