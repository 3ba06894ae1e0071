"use client";

import { BookOpen, ChartSpline, CircleHelp, Link2, Pencil, Tv, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { PortraitButton } from "@/components/features/portrait/portrait-button";
import { PairFoundry } from "@/components/features/seats/pair-foundry";
import { SeatLink } from "@/components/features/seats/seat-link";
import { EditSheet } from "@/components/features/sheet/edit-sheet";
import { describeClasses } from "@/components/features/soul/statuses";
import { useCampaign } from "@/components/live/campaign";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { onDemand } from "@/components/ui/deferred";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/input";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { AnotherCharacter } from "./unseated";

const LessonsAgain = onDemand(() => import("./lessons-again").then((module) => module.LessonsAgain));

export function More({ character }: { character: OwnCharacter }): ReactNode {
  const { send, settings } = useCampaign();
  const [open, setOpen] = useState<"sheet" | "another" | "foundry" | "lessons" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <Card title="More" aside={describeClasses(character)} className="mt-auto">
      <Button onClick={() => setOpen("lessons")}>
        <CircleHelp aria-hidden /> How to play
      </Button>
      <Button asChild>
        <SeatLink to="/board">
          <Tv aria-hidden /> Watch the board
        </SeatLink>
      </Button>
      <Button onClick={() => setOpen("sheet")}>
        <Pencil aria-hidden /> Edit the sheet
      </Button>
      <PortraitButton character={character} />
      <Button asChild>
        <SeatLink to="/chronicle">
          <ChartSpline aria-hidden /> Chronicle
        </SeatLink>
      </Button>
      <Button asChild>
        <SeatLink to="/rules">
          <BookOpen aria-hidden /> Rules
        </SeatLink>
      </Button>
      <Button onClick={() => setOpen("another")}>
        <UserPlus aria-hidden /> Play another character too
      </Button>
      {settings.systems.includes("incarnum") && (
        <Button onClick={() => setOpen("foundry")}>
          <Link2 aria-hidden /> Pair with Foundry
        </Button>
      )}
      <Checkbox
        checked={character.away}
        onChange={(away) => send({ type: "setAway", characterId: character.id, away })}
      >
        I am away: group events pass me by
      </Checkbox>
      {open === "lessons" && <LessonsAgain character={character} onClose={close} />}
      {open === "sheet" && (
        <Dialog title="Your sheet" onClose={close}>
          <EditSheet character={character} />
        </Dialog>
      )}
      {open === "another" && (
        <Dialog title="Another character" onClose={close}>
          <AnotherCharacter onAdded={close} />
        </Dialog>
      )}
      {open === "foundry" && (
        <Dialog title="Pair with Foundry" onClose={close}>
          <PairFoundry character={character} />
        </Dialog>
      )}
    </Card>
  );
}
