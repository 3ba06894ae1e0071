import { cva, type VariantProps } from "class-variance-authority";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "@/lib/cn";

export const badgeVariants = cva(
  "inline-flex items-center gap-1 rounded-full border px-[0.6em] py-[0.1em] text-[0.85em] leading-tight font-bold whitespace-nowrap",
  {
    variants: {
      tone: {
        plain: "border-edge/70 text-mist",
        soul: "border-soul/50 text-soul",
        holy: "border-holy/50 text-holy",
        blood: "border-blood/60 text-blood",
        void: "border-void/50 text-void",
      },
    },
    defaultVariants: { tone: "plain" },
  },
);

export function Badge({
  tone,
  className,
  ...props
}: ComponentProps<"span"> & VariantProps<typeof badgeVariants>): ReactNode {
  return <span className={cn(badgeVariants({ tone }), className)} {...props} />;
}
