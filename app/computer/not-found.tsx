import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";

export default function NotTheOwner(): ReactNode {
  return (
    <Notice title="This page is for the server’s owner">
      If Incarnum runs on your computer, look in its window for the address marked “For you alone”, and open that in
      this browser.
    </Notice>
  );
}
