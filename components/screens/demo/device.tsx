"use client";

import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { cn } from "@/lib/cn";

interface Props {
  title: string;
  src: string;
  /** The width that the page inside is laid out for, at the least. It is shrunk to fit. */
  width: number;
  isNext?: boolean;
  className?: string;
}

/** A real screen, in a frame. */
export function Device({ title, src, width, isNext, className }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      setScale(Math.min(1, (entry?.contentRect.width || width) / width)),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [width]);
  const size = `${100 / scale}%`;
  return (
    <section aria-label={title} className={cn("grid min-h-0 grid-rows-[auto_minmax(0,1fr)] gap-0.5", className)}>
      <h2 className={cn("eyebrow px-1", isNext && "text-soul")}>{title}</h2>
      <div
        ref={box}
        className={cn(
          "relative overflow-clip rounded-xl border-2",
          isNext && "border-soul shadow-[0_0_1.4rem_-0.4rem_var(--color-soul)]",
        )}
      >
        {/* The page covers this once it paints. Its load event may come before this one can listen. */}
        <p aria-hidden className="absolute inset-0 grid place-content-center font-serif text-lg text-mist italic">
          Loading…
        </p>
        <iframe
          title={title}
          src={src}
          className="absolute origin-top-left"
          style={{ width: size, height: size, transform: `scale(${scale})` }}
        />
      </div>
    </section>
  );
}
