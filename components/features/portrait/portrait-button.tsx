"use client";

import { ImagePlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "@/components/ui/button";
import { onDemand } from "@/components/ui/deferred";
import type { OwnCharacter } from "@/lib/campaign/schema/view";

const PortraitDialog = onDemand(() => import("./portrait-dialog").then((loaded) => loaded.PortraitDialog));

export function PortraitButton({ character, ...button }: ButtonProps & { character: OwnCharacter }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        <ImagePlus aria-hidden />
        {character.portrait ? "Change the portrait" : "Add a portrait"}
      </Button>
      {open && <PortraitDialog character={character} onClose={() => setOpen(false)} />}
    </>
  );
}
