import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "./settings";

const HOSTED = { SUPABASE_URL: "https://a.example/", SUPABASE_SECRET_KEY: "s", SUPABASE_PUBLISHABLE_KEY: "p" };

test("with no settings, a checkout keeps its data in .incarnum", () => {
  expect(readSettings({}, { PORT: "", SUPABASE_URL: "" })).toEqual({
    port: 3000,
    source: { kind: "embedded", dataDir: resolve(".incarnum") },
  });
});

test("flags win over variables", () => {
  const env = { PORT: "1", HOST: "a", INCARNUM_DATA: "a", INCARNUM_PUBLIC_URL: "https://a.example" };
  const settings = (port, name) => ({
    port,
    host: name,
    publicUrl: `https://${name}.example`,
    source: { kind: "embedded", dataDir: resolve(name) },
  });
  expect(readSettings({}, env)).toEqual(settings(1, "a"));
  expect(readSettings({ port: "2", host: "b", data: "b", "public-url": "https://B.example/" }, env)).toEqual(
    settings(2, "b"),
  );
});

test.each([
  [{ port: "80x" }, {}, 'not "80x"'],
  [{}, { PORT: "65536" }, "0 to 65535"],
  [{ data: "" }, {}, "--data needs a value"],
  [{ data: "node_modules/x" }, {}, "inside node_modules"],
  [{ "public-url": "a.example" }, {}, "http or https"],
  [{ "public-url": "https://a.example/table" }, {}, "no path"],
  [{}, { ...HOSTED, SUPABASE_SECRET_KEY: "" }, "SUPABASE_SECRET_KEY is not set."],
  [{}, { SUPABASE_SECRET_KEY: "s" }, /SUPABASE_URL is not set.*\nSUPABASE_PUBLISHABLE_KEY is not set/],
  [{}, { ...HOSTED, SUPABASE_PUBLISHABLE_KEY: "sb_secret_x" }, "holds a secret key"],
  [{}, { ...HOSTED, INCARNUM_DATABASE_URL: "postgres://a" }, "Set only one"],
  [{ data: "a" }, HOSTED, "SUPABASE_URL and --data"],
  [{}, { INCARNUM_DATABASE_URL: "mysql://a" }, "postgres://"],
])("%j with %j is refused", (flags, env, message) => {
  expect(() => readSettings(flags, env)).toThrow(message);
});
