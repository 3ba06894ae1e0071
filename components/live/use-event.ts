import { useEffectEvent, useLayoutEffect } from "react";

/** Hears the detail of each CustomEvent of that name. */
export function useEvent<Detail>(target: EventTarget, name: string, onEvent: (detail: Detail) => void): void {
  const hear = useEffectEvent((event: Event) => onEvent((event as CustomEvent<Detail>).detail));
  // As early as useSocket, whose first step may have something to say.
  useLayoutEffect(() => {
    const stopping = new AbortController();
    target.addEventListener(name, (event) => hear(event), stopping);
    return () => stopping.abort();
  }, [target, name]);
}
