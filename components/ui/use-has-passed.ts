import { useEffect, useState } from "react";

/** True from this time on, and draws again when it comes. */
export function useHasPassed(time: string | null | undefined): boolean {
  const [passed, setPassed] = useState<typeof time>();
  useEffect(() => {
    const timer = time ? setTimeout(setPassed, Date.parse(time) - Date.now(), time) : undefined;
    return () => clearTimeout(timer);
  }, [time]);
  return !!time && passed === time;
}
