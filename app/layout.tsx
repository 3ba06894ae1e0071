import "@fontsource-variable/alegreya/wght.css";
import "@fontsource-variable/alegreya/wght-italic.css";
import "@fontsource-variable/cinzel/wght.css";
import "@fontsource/alegreya-sans/400.css";
import "@fontsource/alegreya-sans/700.css";
import "../.fonts/basic.css";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";
import { CommonCode } from "./common-code";
import { OnceSetUp } from "./once-set-up";

// Each page's scripts carry that request's nonce, so none can be built ahead.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Incarnum", template: "%s · Incarnum" },
  description: "A live table companion for the Incarnum and Corruption homebrew rules.",
  robots: { index: false },
};

export const viewport: Viewport = { themeColor: "#080a15", interactiveWidget: "resizes-content" };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <p className="old-browser">This browser is too old for Incarnum. In OBS, update to 31 or later.</p>
        <CommonCode />
        <OnceSetUp>{children}</OnceSetUp>
      </body>
    </html>
  );
}
