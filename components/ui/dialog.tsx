"use client";

import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import { type ReactNode, use, useLayoutEffect, useState } from "react";
import { cn } from "@/lib/cn";
import { Button } from "./button";
import { DialogNotice } from "./dialog-notice";
import { guardLastPress } from "./touch-guard";
import { useBack } from "./use-back";

interface Props {
  title: ReactNode;
  description?: ReactNode;
  wide?: boolean;
  role?: "dialog" | "alertdialog";
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is mounted: a sheet within the thumb's reach on a phone, a window elsewhere. */
export function Dialog({ title, description, wide, role = "dialog", onClose, children }: Props): ReactNode {
  // Radix returns focus only to its own trigger, and these also open from shortcuts.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const notice = use(DialogNotice);
  useBack(onClose);
  useLayoutEffect(() => {
    guardLastPress();
    return guardLastPress;
  }, []);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex items-end justify-center bg-night/80 sm:items-start sm:p-[6dvh]">
          <Primitive.Content
            role={role}
            {...(!description && { "aria-describedby": undefined })}
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              const content = event.currentTarget as HTMLElement;
              // On a phone, focusing a field would raise the keyboard over the buttons.
              const field = matchMedia("(pointer: fine)").matches && content.querySelector<HTMLElement>("[data-first]");
              (field || content).focus();
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (document.activeElement === document.body) opener?.focus();
            }}
            className={cn(
              "relative grid max-h-[92dvh] w-full animate-arrive grid-cols-1 content-start gap-4 overflow-y-auto p-4 outline-none",
              "rounded-t-2xl border border-edge/60 bg-deep shadow-2xl sm:max-h-[88dvh] sm:rounded-2xl sm:p-6",
              wide ? "max-w-3xl" : "max-w-lg",
            )}
          >
            <div className="pr-10">
              <Primitive.Title className="font-serif text-2xl leading-tight font-semibold">{title}</Primitive.Title>
              {description && <Primitive.Description className="mt-1 text-mist">{description}</Primitive.Description>}
            </div>
            <div aria-live="polite" className="sticky top-0 z-10 text-sm empty:absolute">
              {role === "dialog" && notice}
            </div>
            {children}
            <Primitive.Close asChild>
              <Button variant="ghost" size="icon" aria-label="Close" className="absolute top-2.5 right-2.5">
                <X aria-hidden />
              </Button>
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
