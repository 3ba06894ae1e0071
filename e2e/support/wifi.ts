import type { Page, WebSocketRoute } from "@playwright/test";

/** Wi-Fi that can drop. The browser's offline switch leaves open sockets alone, so those are cut here. Fit it first. */
export async function wifi(page: Page) {
  const sockets = new Set<WebSocketRoute>();
  let up = true;
  await page.routeWebSocket(/realtime/, (socket) => {
    if (!up) return void socket.close();
    sockets.add(socket);
    socket.connectToServer();
  });
  return {
    async drop() {
      up = false;
      await page.context().setOffline(true);
      await Promise.all([...sockets].map((socket) => socket.close()));
      sockets.clear();
    },
    async restore() {
      up = true;
      await page.context().setOffline(false);
    },
  };
}
