import type { ComponentProps, ReactNode } from "react";
import { cn } from "@/lib/cn";

/** The classes of a badge in each tone. */
export const BADGES = {
  plain: "badge border-edge/70 text-mist",
  soul: "badge border-soul/50 text-soul",
  holy: "badge border-holy/50 text-holy",
  blood: "badge border-blood/60 text-blood",
  void: "badge border-void/50 text-void",
};

export function Badge({
  tone = "plain",
  className,
  ...props
}: ComponentProps<"span"> & { tone?: keyof typeof BADGES }): ReactNode {
  return <span className={cn(BADGES[tone], className)} {...props} />;
}
