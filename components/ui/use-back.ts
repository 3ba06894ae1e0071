import { useEffect, useEffectEvent } from "react";

// Opening a dialog adds a spare history entry for Back to use up. Closing it leaves that entry for the next dialog,
// because going back by script would cancel a navigation or a server action that the dialog had just started.

const closers: (() => void)[] = [];
let spareOf: string | null = null;

function addSpare(): void {
  spareOf = location.href;
  if (history.state?.dialog === "spare") return;
  history.replaceState({ ...history.state, dialog: "beneath" }, "");
  history.pushState({ ...history.state, dialog: "spare" }, "");
}

function onBack(event: PopStateEvent): void {
  if (event.state?.dialog !== "beneath" || spareOf !== location.href) return;
  spareOf = null;
  const close = closers.at(-1);
  if (!close) {
    history.back();
    return;
  }
  // The page is the same, so the router has nothing to restore.
  event.stopImmediatePropagation();
  if (closers.length > 1) addSpare();
  close();
}

/** While the caller is mounted, Back closes it and stays on the page. */
export function useBack(onClose: () => void): void {
  const onClosing = useEffectEvent(onClose);
  useEffect(() => {
    const close = (): void => onClosing();
    addEventListener("popstate", onBack, true);
    addSpare();
    closers.push(close);
    return () => void closers.splice(closers.indexOf(close), 1);
  }, []);
}
