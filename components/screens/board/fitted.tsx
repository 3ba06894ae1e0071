import { type ReactNode, useEffect, useRef } from "react";
import { cn } from "@/lib/cn";

/** Hides what does not fit whole, and counts it. It writes the count itself, so that one frame settles both. */
function fit(frame: HTMLElement): void {
  const [list, more] = [...frame.children] as [HTMLElement, HTMLElement];
  const items = [...list.children] as HTMLElement[];
  function count(): HTMLElement[] {
    const over = items.filter((item) => item.offsetTop + item.offsetHeight > list.clientHeight + 1);
    more.textContent = over.length > 0 ? `+${over.length} more` : "";
    return over;
  }
  more.textContent = "";
  // The count takes room of its own, which may push out another.
  const over = count().length > 0 ? count() : [];
  for (const item of items) item.style.visibility = over.includes(item) ? "hidden" : "";
}

/** Shows as many of its children as fit whole, and says how many more there are. A TV cannot scroll. */
export function Fitted({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = box.current as HTMLElement;
    const sizes = new ResizeObserver(() => {
      fit(frame);
      // A font that loads late makes the children wrap without changing the frame.
      if (document.fonts.status === "loading") void document.fonts.ready.then(() => fit(frame));
    });
    sizes.observe(frame);
    return () => sizes.disconnect();
  });
  return (
    <div ref={box} className={cn("fitted", className)}>
      <div>{children}</div>
      <b className="empty:hidden" />
    </div>
  );
}
