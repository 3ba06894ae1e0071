import { type ComponentType, type ReactNode, useEffect, useState } from "react";

const RETRY_MS = 2000;

/**
 * A component that the first cast does not need. Its code is fetched at the page's first touch, so that it is there
 * before the Wi-Fi next drops. Unlike `next/dynamic`, a failed fetch is tried again and does not end the page.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = <Loading />,
): (props: Props) => ReactNode {
  let Loaded: ComponentType<Props> | null = null;
  async function fetchCode(): Promise<boolean> {
    Loaded ??= await load().catch(() => null);
    return Loaded !== null;
  }
  if (typeof document !== "undefined") addEventListener("pointerdown", fetchCode, { once: true, capture: true });

  return function Deferred(props) {
    const [ready, setReady] = useState(Loaded !== null);
    useEffect(() => {
      if (ready) return;
      const attempt = (): void => void fetchCode().then(setReady);
      const timer = setInterval(attempt, RETRY_MS);
      attempt();
      return () => clearInterval(timer);
    }, [ready]);
    return ready && Loaded ? <Loaded {...props} /> : meanwhile;
  };
}

export function Loading(): ReactNode {
  return (
    <p role="status" className="animate-pulse text-mist">
      Loading…
    </p>
  );
}
