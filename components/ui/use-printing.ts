import { useEffect, useState } from "react";
import { flushSync } from "react-dom";

/** Whether the page is being laid out for paper. */
export function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const paper = matchMedia("print");
    const listening = new AbortController();
    // At once, since the browser takes its picture of the page as soon as these events end.
    const set = (on: boolean): void => flushSync(() => setPrinting(on));
    paper.addEventListener("change", () => set(paper.matches), listening);
    addEventListener("beforeprint", () => set(true), listening);
    addEventListener("afterprint", () => set(false), listening);
    return () => listening.abort();
  }, []);
  return printing;
}
