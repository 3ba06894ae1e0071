import { type ReactNode, useEffect, useRef, useState } from "react";
import { cn } from "@/lib/cn";

/** Shows as many of its children as fit whole, and says how many more there are. A TV cannot scroll. */
export function Fitted({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [cut, setCut] = useState(0);
  useEffect(() => {
    const element = box.current as HTMLElement;
    function fit(): void {
      const items = [...element.children] as HTMLElement[];
      const over = items.filter((item) => item.offsetTop + item.offsetHeight > element.clientHeight + 1);
      for (const item of items) item.style.visibility = over.includes(item) ? "hidden" : "";
      setCut(over.length);
    }
    // The children too, since a font that loads late makes them wrap without changing the box.
    const sizes = new ResizeObserver(fit);
    for (const each of [element, ...element.children]) sizes.observe(each);
    return () => sizes.disconnect();
  });
  return (
    <div className={cn("fitted", className)}>
      <div ref={box}>{children}</div>
      {cut > 0 && <b>+{cut} more</b>}
    </div>
  );
}
