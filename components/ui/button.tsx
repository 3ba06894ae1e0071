import { cva, type VariantProps } from "class-variance-authority";
import { Slot } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { cn } from "@/lib/cn";

const buttonVariants = cva(
  [
    "inline-flex items-center justify-center gap-1.5 rounded-lg border text-center leading-tight font-bold select-none",
    "transition-[scale] duration-100 active:scale-97 [&_svg]:size-[1.05em] [&_svg]:shrink-0",
    "aria-busy:animate-pulse aria-disabled:cursor-not-allowed aria-disabled:border-dashed aria-disabled:border-edge",
    "aria-disabled:bg-transparent aria-disabled:text-mist aria-disabled:shadow-none",
  ],
  {
    variants: {
      variant: {
        default: "border-line bg-dusk text-moon hover:border-edge",
        primary: "border-transparent bg-soul text-night shadow-[0_0_1.4rem_-0.4rem_var(--color-soul)] hover:bg-moon",
        ghost: "border-transparent text-mist hover:bg-dusk hover:text-moon",
        destructive: "border-blood/50 bg-blood/10 text-blood hover:bg-blood/20",
        void: "border-void/50 bg-void/10 text-void hover:bg-void/20",
      },
      size: {
        default: "min-h-11 px-3.5 py-1",
        sm: "thumb-sized min-h-9 px-2.5 text-sm",
        lg: "min-h-13 px-5 text-lg",
        icon: "size-11 shrink-0",
      },
    },
    defaultVariants: { variant: "default", size: "default" },
  },
);

export type ButtonProps = ComponentProps<"button"> & VariantProps<typeof buttonVariants> & { asChild?: boolean };

export function Button({ className, variant, size, asChild = false, ...props }: ButtonProps): ReactNode {
  const classes = cn(buttonVariants({ variant, size }), className);
  return asChild ? (
    <Slot.Root className={classes} {...props} />
  ) : (
    <button type="button" className={classes} {...props} />
  );
}
