import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fetchResult, httpTransport } from "./transport";

const COMMAND = { type: "newDay" };
const BY_ROUTE = { ok: true, value: "by route" };
const never = () => new Promise(() => {});
const transportWith = (action) => httpTransport({ campaignId: "c", seat: "player" }, action);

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
  expect([await transportWith(async () => refusal).send(COMMAND, "k"), fetch.mock.calls]).toEqual([refusal, []]);
});

test("an action that a new deploy does not know goes by the route, under the same key", async () => {
  expect(await transportWith(() => Promise.reject(new Error("Unknown"))).send(COMMAND, "k")).toEqual(BY_ROUTE);
  const [[url, { headers, body }]] = fetch.mock.calls;
  expect([url, headers.get("idempotency-key"), JSON.parse(body)]).toEqual([
    "/api/v1/campaigns/c/commands?seat=player",
    "k",
    COMMAND,
  ]);
});

test("a stuck action holds up neither the next command nor itself", async () => {
  const transport = transportWith(never);
  const stuck = transport.send(COMMAND, "first");
  expect(await transport.send(COMMAND, "second")).toEqual(BY_ROUTE);
  await vi.advanceTimersToNextTimerAsync();
  expect(await stuck).toEqual(BY_ROUTE);
});

test("an action that timed out while the phone slept is not sent on waking", async () => {
  const failed = expect(transportWith(never).send(COMMAND, "k")).rejects.toThrow("did not answer");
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
