import { type ReactNode, useEffect, useRef } from "react";
import { cn } from "@/lib/cn";

/** Puts what is new or has changed before the rest, so that what just happened is the last thing to be hidden. */
function newestFirst(frame: HTMLElement, known: Map<string, number> | null): Map<string, number> {
  const items = [...(frame.firstElementChild as HTMLElement).children] as HTMLElement[];
  const newest = known ? Math.min(0, ...known.values()) - 1 : 0;
  const places = new Map(items.map(({ textContent }) => [textContent, known?.get(textContent) ?? newest]));
  for (const item of items) if (!item.matches("[data-stays]")) item.style.order = String(places.get(item.textContent));
  return places;
}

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
  frame.dataset.tight = "false";
  // Where room is short, each takes one line.
  frame.dataset.tight = String(count().length > 0);
  // The count takes room of its own, which may push out another.
  const over = count().length > 0 ? count() : [];
  for (const item of items) item.style.visibility = over.includes(item) ? "hidden" : "";
}

/** Shows as many of its children as fit whole, and says how many more there are. A TV cannot scroll. */
export function Fitted({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const places = useRef<Map<string, number> | null>(null);
  useEffect(() => {
    const frame = box.current as HTMLElement;
    places.current = newestFirst(frame, places.current);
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
