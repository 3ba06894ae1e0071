"use client";

import { DropdownMenu as Primitive } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "@/lib/cn";

export const DropdownMenu = Primitive.Root;
export const DropdownMenuTrigger = Primitive.Trigger;

export function DropdownMenuContent({ className, ...props }: ComponentProps<typeof Primitive.Content>): ReactNode {
  return (
    <Primitive.Portal>
      <Primitive.Content
        sideOffset={4}
        collisionPadding={8}
        className={cn(
          "z-40 max-h-(--radix-popper-available-height) animate-arrive overflow-y-auto p-1 outline-none",
          "rounded-xl border border-edge/60 bg-popover shadow-2xl",
          className,
        )}
        {...props}
      />
    </Primitive.Portal>
  );
}

export function DropdownMenuItem({ className, ...props }: ComponentProps<typeof Primitive.Item>): ReactNode {
  return (
    <Primitive.Item
      className={cn(
        "flex min-h-11 items-center gap-2 rounded-lg px-3 font-bold outline-none select-none focus:bg-accent",
        "[&_svg]:size-[1.05em] [&_svg]:shrink-0",
        className,
      )}
      {...props}
    />
  );
}
