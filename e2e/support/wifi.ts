import type { Page, Route, WebSocketRoute } from "@playwright/test";
import type { Room } from "./table";

/** Wi-Fi that can drop. The browser's offline switch leaves open sockets alone, so those are cut here. Fit it first. */
export async function wifi(page: Page) {
  const sockets = new Set<WebSocketRoute>();
  let up = true;
  await page.routeWebSocket(/realtime/, (socket) => {
    if (!up) return void socket.close();
    sockets.add(socket);
    socket.connectToServer();
  });
  async function drop() {
    up = false;
    await page.context().setOffline(true);
    await Promise.all([...sockets].map((socket) => socket.close()));
    sockets.clear();
  }
  return {
    drop,
    /** Drops while `tap`'s command is on its way: the server gets it, and the phone hears nothing. */
    async dropAfterSending({ origin, serverUrl }: Room, tap: () => Promise<unknown>) {
      const route = await new Promise<Route>((resolve, reject) =>
        page
          .route(/\/(play|dm)\/[^/]+$/, resolve, { times: 1 })
          .then(tap)
          .catch(reject),
      );
      const request = route.request();
      const headers = { ...(await request.allHeaders()), origin: serverUrl };
      await drop();
      const sent = await fetch(request.url().replace(origin, serverUrl), {
        method: "POST",
        headers,
        body: request.postData(),
      });
      await sent.text();
      await route.abort();
    },
    async restore() {
      up = true;
      await page.context().setOffline(false);
    },
  };
}
