import { expect, test } from "vitest";
import { readProject } from "./project";

const jwt = (role) => `header.${Buffer.from(JSON.stringify({ iss: "supabase", role })).toString("base64url")}.signed`;
const url = "https://ref.supabase.example";

test.each([
  ["SUPABASE_URL", "SUPABASE_SECRET_KEY", "SUPABASE_PUBLISHABLE_KEY", "sb_secret_a", "sb_publishable_a"],
  ["SUPABASE_URL", "SUPABASE_SECRET_KEY", "NEXT_PUBLIC_SUPABASE_PUBLISHABLE_KEY", "sb_secret_a", "sb_publishable_a"],
  ["SUPABASE_URL", "SUPABASE_SERVICE_ROLE_KEY", "SUPABASE_ANON_KEY", jwt("service_role"), jwt("anon")],
  ["NEXT_PUBLIC_SUPABASE_URL", "SUPABASE_SERVICE_ROLE_KEY", "NEXT_PUBLIC_SUPABASE_ANON_KEY", "s", "p"],
])("%s, %s and %s make a project", (urlName, secretName, publishableName, secretKey, publishableKey) => {
  const env = { [urlName]: `${url}/`, [secretName]: `${secretKey}\n`, [publishableName]: publishableKey };
  expect(readProject(env)).toEqual({ project: { url, secretKey, publishableKey } });
});

test.each([
  [{ SUPABASE_ANON_KEY: jwt("service_role") }, "SUPABASE_ANON_KEY holds a secret key."],
  [{ SUPABASE_PUBLISHABLE_KEY: "sb_secret_b" }, "SUPABASE_PUBLISHABLE_KEY holds a secret key."],
  [{ SUPABASE_ANON_KEY: "opaque" }, "SUPABASE_ANON_KEY holds a secret key."],
  [{ SUPABASE_SECRET_KEY: jwt("anon") }, "SUPABASE_SECRET_KEY holds a publishable key."],
  [{ SUPABASE_URL: "postgres://a:hunter2@b" }, "SUPABASE_URL is not an http or https address with no path."],
  [{ SUPABASE_SECRET_KEY: " " }, "SUPABASE_SECRET_KEY is not set."],
])("%j is refused by its name alone", (wrong, fault) => {
  const env = { SUPABASE_URL: url, SUPABASE_SECRET_KEY: "opaque", SUPABASE_ANON_KEY: "p", ...wrong };
  expect(readProject(env)).toEqual({ faults: [{ fault, fix: expect.stringMatching(/^Set it to the project's/) }] });
});
