import type { Page } from "@playwright/test";

/** Keeps all that a page is sent: HTML, RSC payloads, actions' replies, API replies and socket frames. */
export function wiretap(page: Page) {
  const bodies: Promise<string>[] = [];
  const referers: string[] = [];
  page.on("request", (request) => referers.push(request.headers().referer ?? ""));
  page.on("requestfinished", (request) => {
    if (request.url().includes("/_next/")) return;
    // A body is gone once its page has been left, so each step waits for `heard` before moving on.
    bodies.push(
      request
        .response()
        .then((response) => response?.text() ?? "")
        .catch(() => ""),
    );
  });
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => bodies.push(Promise.resolve(String(payload)))),
  );
  return { referers, heard: async () => (await Promise.all(bodies)).join("\n") };
}
