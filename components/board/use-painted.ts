import { useEffect, useState } from "react";

/** Follows a value one painted frame behind, so that what is drawn from it never holds up the cards' numbers. */
export function usePainted<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useEffect(() => {
    // An observer's first report comes in a task of its own, after the frame in which it looked.
    const observer = new IntersectionObserver(() => setPainted(value));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [value]);
  return painted;
}
