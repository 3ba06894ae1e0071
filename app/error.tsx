"use client";

import type { ReactNode } from "react";
import { Notice } from "@/components/art/notice";
import { Button } from "@/components/ui/button";

export default function Fault(): ReactNode {
  const reload = (
    <Button variant="primary" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <Notice title="This screen has stumbled" action={reload}>
      The campaign is safe on the server. Reload to pick up where you were.
    </Notice>
  );
}
