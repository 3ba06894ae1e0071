"use client";

import { type ReactNode, useState } from "react";
import { increase } from "./action";

export default function Page(): ReactNode {
  const [count, setCount] = useState(0);
  return (
    <form>
      <button type="button" onClick={() => increase(count).then(setCount)}>
        Roll
      </button>
      <output>{count}</output>
    </form>
  );
}
