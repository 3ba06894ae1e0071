import { type ComponentType, type ReactNode, useEffect, useState } from "react";

const RETRY_MS = 2000;
const LATEST_MS = 15_000;
const DICE_LAND_MS = 1000;

let release = (): void => {};
const released = new Promise<void>((resolve) => {
  release = resolve;
});
const touched = new Promise<unknown>((resolve) => {
  if (typeof document !== "undefined") addEventListener("pointerdown", resolve, { once: true, capture: true });
});

/**
 * For someone who looks around and sends nothing. To be called when the campaign shows, so that time on the join form
 * does not count.
 */
export function fetchDeferredCodeLater(): void {
  void touched.then(() => setTimeout(release, LATEST_MS));
}

/** To be called when a tap has been answered. */
export function fetchDeferredCode(): void {
  setTimeout(release, DICE_LAND_MS);
}

/**
 * A component that the first cast does not need. Its code is fetched once the page's first tap is answered, so that it
 * is there before the Wi-Fi next drops.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = <Loading />,
): (props: Props) => ReactNode {
  const Deferred = onDemand(load, meanwhile);
  void released.then(Deferred.fetchCode);
  return Deferred;
}

/**
 * A component that play can go on without. Its code is fetched only once it is shown. Unlike `next/dynamic`, a failed
 * fetch is tried again and does not end the page.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = null,
): ((props: Props) => ReactNode) & { fetchCode(): Promise<boolean> } {
  let Loaded: ComponentType<Props> | null = null;
  async function fetchCode(): Promise<boolean> {
    Loaded ??= await load().catch(() => null);
    return Loaded !== null;
  }

  function Deferred(props: Props): ReactNode {
    const [ready, setReady] = useState(Loaded !== null);
    useEffect(() => {
      if (ready) return;
      const attempt = (): void => void fetchCode().then(setReady);
      const timer = setInterval(attempt, RETRY_MS);
      attempt();
      return () => clearInterval(timer);
    }, [ready]);
    return ready && Loaded ? <Loaded {...props} /> : meanwhile;
  }
  return Object.assign(Deferred, { fetchCode });
}

export function Loading(): ReactNode {
  return (
    <p role="status" className="animate-pulse text-mist">
      Loading…
    </p>
  );
}
