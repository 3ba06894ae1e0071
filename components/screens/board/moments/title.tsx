import type { CSSProperties, ReactNode } from "react";
import { cn } from "@/lib/cn";

/** A name that a user typed, as large as it can be with no word broken. */
export function Title(props: { text: string; className?: string; style?: CSSProperties }): ReactNode {
  const { text, className, style } = props;
  const lengths = { "--letters": text.length, "--word": Math.max(...text.split(" ").map(({ length }) => length)) };
  return (
    <p className={cn("moment-title fitted-title", className)} style={{ ...style, ...lengths } as CSSProperties}>
      <bdi>{text}</bdi>
    </p>
  );
}
