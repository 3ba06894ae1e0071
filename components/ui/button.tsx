import { Slot } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "@/lib/cn";

const STATES = cn(
  "active:scale-97 [&_svg]:size-[1.05em] [&_svg]:shrink-0",
  "aria-busy:animate-pulse aria-disabled:cursor-not-allowed aria-disabled:border-dashed aria-disabled:border-edge",
  "aria-disabled:bg-transparent aria-disabled:text-mist aria-disabled:shadow-none",
);

const VARIANTS = {
  default: "button-plain hover:border-edge",
  primary: "button-primary hover:bg-moon",
  ghost: "button-ghost hover:bg-dusk hover:text-moon",
  destructive: "button-destructive hover:bg-blood/20",
  void: "button-void hover:bg-void/20",
};

const SIZES = { default: "button-md", sm: "button-sm thumb-sized", lg: "button-lg", icon: "button-icon" };

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  asChild?: boolean;
}

export function Button({
  className,
  variant = "default",
  size = "default",
  asChild,
  ...props
}: ButtonProps): ReactNode {
  const classes = cn("button", STATES, VARIANTS[variant], SIZES[size], className);
  return asChild ? (
    <Slot.Root className={classes} {...props} />
  ) : (
    <button type="button" className={classes} {...props} />
  );
}
