import { useEffect, useState } from "react";

/**
 * Follows a value one painted frame behind, so that what is drawn from it never holds up a soul's number. The value must
 * keep its identity until it changes.
 */
export function usePainted<Value>(value: Value, { atOnce = false } = {}): Value {
  const [painted, setPainted] = useState(value);
  if (atOnce && painted !== value) setPainted(value);
  useEffect(() => {
    if (painted === value) return;
    // An observer's first report comes in a task of its own, after the frame in which it looked.
    const observer = new IntersectionObserver(() => setPainted(value));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [painted, value]);
  return painted;
}
