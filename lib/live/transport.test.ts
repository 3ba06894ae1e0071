import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BROWSER } from "./surroundings";
import { fetchResult, httpTransport } from "./transport";

const COMMAND = { type: "newDay" };
const HELD = { epoch: 2, version: 9, seatId: "s" };
const BY_ROUTE = { ok: true, value: "by route" };
const never = () => new Promise(() => {});
const transportWith = (action) => httpTransport({ campaignId: "c", seat: "player" }, BROWSER, action);

const fetch = vi.fn();
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    "fetch",
    fetch.mockReset().mockImplementation(async () => Response.json("by route")),
  );
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a command goes by server action, whose refusal stands", async () => {
  const refusal = { ok: false, status: 409 };
  expect([await transportWith(async () => refusal).send(COMMAND, "k", HELD), fetch.mock.calls]).toEqual([refusal, []]);
});

test("an action that a new deploy does not know goes by the route, under the same key", async () => {
  expect(await transportWith(() => Promise.reject(new Error("Unknown"))).send(COMMAND, "k", HELD)).toEqual(BY_ROUTE);
  const [[url, { headers, body }]] = fetch.mock.calls;
  expect([url, headers.get("idempotency-key"), headers.get("incarnum-epoch"), JSON.parse(body)]).toEqual([
    "/api/v1/campaigns/c/commands?seat=player",
    "k",
    "2",
    COMMAND,
  ]);
});

test("a stuck action holds up neither the next command nor itself", async () => {
  const transport = transportWith(never);
  const stuck = transport.send(COMMAND, "first", HELD);
  expect(await transport.send(COMMAND, "second", HELD)).toEqual(BY_ROUTE);
  await vi.advanceTimersToNextTimerAsync();
  expect(await stuck).toEqual(BY_ROUTE);
});

test("an action that timed out while the phone slept is not sent on waking", async () => {
  const failed = expect(transportWith(never).send(COMMAND, "k", HELD)).rejects.toThrow("did not answer");
  vi.setSystemTime(Date.now() + 600_000);
  await vi.advanceTimersToNextTimerAsync();
  await failed;
  expect(fetch).not.toHaveBeenCalled();
});

test("a host's own 413 is a refusal, and a Wi-Fi login page is no answer", async () => {
  fetch.mockResolvedValueOnce(new Response("Too large", { status: 413 }));
  expect(await fetchResult("/")).toMatchObject({ status: 413, error: { code: "too_large" } });
  fetch.mockResolvedValueOnce(new Response("<html>Log in</html>"));
  await expect(fetchResult("/")).rejects.toThrow();
});

test("a page on another site sends its token to the server's own address", async () => {
  await httpTransport({ campaignId: "c", token: "t", origin: "https://table.test" }, BROWSER).send(COMMAND, "k", HELD);
  const [[url, { headers }]] = fetch.mock.calls;
  expect([url, headers.get("authorization")]).toEqual(["https://table.test/api/v1/campaigns/c/commands?", "Bearer t"]);
});
