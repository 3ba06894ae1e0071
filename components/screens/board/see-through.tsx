"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect } from "react";

const RETRY_MS = 30_000;

/** Inline and plain, so that it holds with no stylesheet, no script and an old browser. */
const SEE_THROUGH = `
html, body { color-scheme: normal !important; background: transparent !important }
body { visibility: hidden }
.overlay, .old-browser { visibility: visible }`;

/**
 * An overlay lies over a live stream, so nothing but the overlay itself may be drawn: no refusal, no error page.
 * Nobody can press Reload in OBS either, so while the overlay is missing it tries again by itself.
 */
export function SeeThrough(): ReactNode {
  const overlay = useSearchParams().has("overlay");
  useEffect(() => {
    if (!overlay) return;
    async function retry(): Promise<void> {
      if (document.querySelector(".overlay")) return;
      // Reloading while the server is away would put the browser's own error page on the stream.
      const html = await fetch(location.href)
        .then((reply) => reply.text())
        .catch(() => "");
      const page = new DOMParser().parseFromString(html, "text/html");
      if (page.querySelector(".overlay")) location.reload();
      // A dead link never comes back, and each try would count against this address as a guessed code.
      if (page.querySelector("form[action='/tv']")) clearInterval(timer);
    }
    const timer = setInterval(retry, RETRY_MS);
    return () => clearInterval(timer);
  }, [overlay]);
  return overlay && <style>{SEE_THROUGH}</style>;
}
