import type { ReactNode } from "react";

/** Two eyes that open in the dark, in the colour of `--eyes`. Sized by the font. */
export function Eyes(): ReactNode {
  return (
    <div className="eyes">
      {["left", "right"].map((side) => (
        <svg key={side} aria-hidden viewBox="0 0 100 50">
          <path d="M2 4C30 8 72 20 98 44 62 52 14 44 2 4z" fill="currentColor" />
          <path d="M22 14c20 4 40 11 54 23-22 3-46-3-54-23z" fill="#fff" opacity="0.55" />
          <path d="M47 12c6 10 6 23 0 34-6-11-6-24 0-34z" fill="#05030a" />
        </svg>
      ))}
    </div>
  );
}
