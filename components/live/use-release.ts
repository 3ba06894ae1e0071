import { useEffect, useState } from "react";

/** While a host serves two releases at once, a reload may bring the old one again. This keeps that from spinning. */
const YOUNGEST_MS = 5000;

/** Reloads a tab that was left open across an upgrade. Its drafts and waiting taps are stored, so they come along. */
export function useRelease(release: string | undefined): void {
  const [loaded] = useState(release);
  useEffect(() => {
    if (!release || release === loaded) return;
    const timer = setTimeout(() => location.reload(), YOUNGEST_MS - performance.now());
    return () => clearTimeout(timer);
  }, [release, loaded]);
}
