import type { SupabaseClient } from "@supabase/supabase-js";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startBackend, type TestBackend } from "../../test/support/backend";
import { eventually } from "../../test/support/eventually";
import { freshDatabase, hasPostgres, type TestDatabase } from "../../test/support/postgres";
import { clientFor, commit, listen, openCampaign } from "./testing/calls";

for (const kind of ["PGlite", "Postgres"]) {
  describe.skipIf(kind === "Postgres" && !hasPostgres)(`on ${kind}`, () => {
    let database: TestDatabase | undefined;
    let backend: TestBackend;
    let server: SupabaseClient;
    let gateway: typeof fetch;
    beforeAll(async () => {
      database = kind === "Postgres" ? await freshDatabase() : undefined;
      backend = await startBackend({ databaseUrl: database?.url });
      gateway = globalThis.incarnumHost.fetch;
      server = clientFor(backend.url, backend.secretKey, gateway);
    });
    afterAll(async () => {
      await backend.close();
      await database?.drop();
    });

    async function listening(topic, isPrivate?) {
      const listener = await listen(backend, topic, isPrivate);
      onTestFinished(listener.stop);
      return listener;
    }
    const send = (payload, topic, isPrivate = true) =>
      backend.sql("select realtime.send($1::text::jsonb, 'change', $2, $3)", [
        JSON.stringify(payload),
        topic,
        isPrivate,
      ]);
    const as = (role, statement) => backend.sql(`do $$ begin set local role ${role}; ${statement}; end $$`);

    describe("the gateway", () => {
      test("returns each kind of result as JSON", async () => {
        const id = await openCampaign(server);
        const result = async (name, args?) => (await server.rpc(name, args).throwOnError()).data;
        expect((await commit(server, id, 1)).data).toBe("committed");
        expect(await result("read_campaign", { p_campaign: id, p_epoch: 0, p_version: null })).toMatchObject({
          version: 1,
          records: [{ kind: "counter", id: "only", data: 1 }],
        });
        expect(await result("spend", { p_bucket: `'"\\é🜏`, p_cost: 2, p_allowance: 1, p_seconds: 1 })).toBe(false);
        expect(await result("find_code", { p_code: "none" })).toBeNull();
        expect(await result("list_campaigns")).toEqual([]);
      });

      test.each([
        ["an unknown function", "pg_sleep", {}, 404, "PGRST202"],
        ["a missing argument", "read_campaign", { p_version: 1 }, 404, "PGRST202"],
        ["an extra argument", "list_campaigns", { p_code: "x" }, 404, "PGRST202"],
        ["a misnamed argument", "find_code", { code: "x" }, 404, "PGRST202"],
        ["a value of the wrong type", "read_campaign", { p_campaign: "x", p_epoch: 0, p_version: 1 }, 400, "22P02"],
        ["a NUL, which Postgres cannot hold", "find_code", { p_code: "\0" }, 400, "22P05"],
        ["a body that is no object", "find_code", [1], 400, "PGRST102"],
      ])("answers %s as PostgREST does", async (_, name, args, status, code) => {
        expect(await server.rpc(name, args)).toMatchObject({ status, error: { code, message: expect.any(String) } });
      });

      test("calls run as service_role, even among the superuser's queries and others' failures", async () => {
        const ids = await Promise.all(Array.from({ length: 8 }, () => openCampaign(server)));
        await backend.sql("revoke execute on function public.find_code from service_role");
        onTestFinished(() => backend.sql("grant execute on function public.find_code to service_role"));
        await Promise.all(
          ids.map(async (id) => {
            const [owner, denied, first, second] = await Promise.all([
              backend.sql("select current_user = session_user as unchanged"),
              server.rpc("find_code", { p_code: "x" }),
              commit(server, id, 1),
              commit(server, id, 1),
            ]);
            expect(owner).toEqual([{ unchanged: true }]);
            expect(denied).toMatchObject({ status: 403, error: { code: "42501" } });
            expect([first.data, second.data].sort()).toEqual(["committed", "conflict"]);
          }),
        );
      });

      test("survives JSON nested too deep for Postgres", async () => {
        const body = `{"p_code":${"[".repeat(200_000)}${"]".repeat(200_000)}}`;
        const headers = { apikey: backend.secretKey };
        expect((await gateway(`${backend.url}/rest/v1/rpc/find_code`, { method: "POST", headers, body })).status).toBe(
          500,
        );
        expect((await commit(server, await openCampaign(server), 1)).data).toBe("committed");
      });
    });

    describe("a browser's key and roles", () => {
      test("get nothing from the gateway", async () => {
        for (const key of [backend.publishableKey, "sb_secret_wrong"]) {
          const browser = clientFor(backend.url, key);
          expect((await browser.rpc("list_campaigns")).status).toBe(401);
          expect((await browser.from("records").select()).status).toBe(401);
        }
      });

      test.each(["anon", "authenticated"])("%s reads no table, calls no function and sends nothing", async (role) => {
        const attempts = await backend.sql(`
          select format('perform from %s', oid::regclass) as text from pg_class
          where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'incarnum', 'supabase_migrations')
          union all
          select format('perform %s(%s)', oid::regproc, array_to_string(array_fill('null'::text, array[pronargs]), ','))
          from pg_proc where pronamespace::regnamespace::text in ('public', 'realtime') and proname <> 'topic'`);
        attempts.push({ text: "insert into realtime.messages (topic, extension) values ('incarnum:a', 'broadcast')" });
        expect(attempts.length).toBeGreaterThan(20);
        for (const { text } of attempts) await expect(as(role, text), text).rejects.toMatchObject({ code: "42501" });
      });

      test("see no rows even through a stray grant", async () => {
        await openCampaign(server);
        await backend.sql("grant select on public.campaigns to anon");
        onTestFinished(() => backend.sql("revoke select on public.campaigns from anon"));
        await as("anon", "assert not exists (select from public.campaigns)");
      });

      test("join only the private topics that the policy allows", async () => {
        await expect(listen(backend, "other:topic")).rejects.toThrow("Unauthorized");
        expect(await backend.sql("select from realtime.messages")).toEqual([]);
      });
    });

    describe("realtime.send", () => {
      test("delivers small and large payloads whole and in order, each with an id", async () => {
        const [one, other] = [await listening("incarnum:one"), await listening("incarnum:other")];
        const id = await openCampaign(server);
        const sizes = [0, 1, 1300, 1301, 1302, 1303, 1304, 1305, 1310, 1320, 1330, 1340, 20_000, 2];
        const payloads = sizes.map((size, index) => ({ version: index + 1, text: "é🜏".repeat(size) }));
        for (const payload of payloads) {
          await commit(server, id, payload.version, [{ topics: ["incarnum:one", "incarnum:nobody"], payload }]);
        }
        await send({}, "incarnum:other");
        await eventually(() => expect([one.heard.length, other.heard.length]).toEqual([sizes.length, 1]));
        expect(one.heard).toEqual(payloads.map((payload) => ({ ...payload, id: expect.any(String) })));
        expect(other.heard).toEqual([{ id: expect.any(String) }]);
      });

      test("delivers one message, small or large, to each topic that it names and to no other", async () => {
        const [a, b, c] = await Promise.all(["a", "b", "c"].map((name) => listening(`incarnum:${name}`)));
        const shared = [{ id: 1 }, { id: 2, text: "é🜏".repeat(3000) }];
        for (const payload of shared) await send(payload, "incarnum:a incarnum:nobody incarnum:b");
        await send({ id: 3 }, "incarnum:c");
        await eventually(() => expect([a.heard, b.heard, c.heard]).toEqual([shared, shared, [{ id: 3 }]]));
      });

      test("sends nothing from a failed transaction, and both of two equal messages", async () => {
        const { heard } = await listening("incarnum:atomic");
        const twice = (n) => `perform realtime.send('{"id": ${n}}', 'change', 'incarnum:atomic');`.repeat(2);
        await expect(as("service_role", `${twice(1)} raise 'no'`)).rejects.toThrow("no");
        await as("service_role", `${twice(2)} null`);
        await eventually(() => expect(heard).toEqual([{ id: 2 }, { id: 2 }]));
      });

      test("keeps private and public messages apart", async () => {
        const [closed, open] = [await listening("incarnum:both", true), await listening("incarnum:both", false)];
        for (const [id, isPrivate] of [true, false, true, false].entries()) {
          await send({ id }, "incarnum:both", isPrivate);
        }
        await eventually(() => expect(open.heard).toEqual([{ id: 1 }, { id: 3 }]));
        await eventually(() => expect(closed.heard).toEqual([{ id: 0 }, { id: 2 }]));
      });
    });
  });
}
