import { X509Certificate } from "node:crypto";
import { rootCertificates } from "node:tls";
import pg from "pg";
import { expect, test } from "vitest";
import { projectConnection } from "./connection";

/** As node-postgres understands it. Nothing connects. */
const clientFor = (url: string) => new pg.Client(projectConnection({ POSTGRES_URL: url }));

test("the pooler's URL comes first, and one that is malformed is not quoted", () => {
  const env = { POSTGRES_URL: "postgres://pooler.example", POSTGRES_URL_NON_POOLING: "postgres://direct.example" };
  expect(new pg.Client(projectConnection(env)).host).toBe("pooler.example");
  expect(() => projectConnection({ POSTGRES_URL_NON_POOLING: "https://a:hunter2@b.example" })).toThrow(
    /^POSTGRES_URL_NON_POOLING must look like(?!.*hunter2)/,
  );
});

test.each(["", "?sslmode=require&supa=base-pooler.x", "?sslmode=prefer", "?sslmode=require&uselibpqcompat=true"])(
  "a URL that ends in '%s' is verified against the usual roots and Supabase's",
  (query) => {
    const { ssl } = clientFor(`postgres://postgres.ref:pass@pooler.example:6543/postgres${query}`);
    expect(Object.keys(ssl)).toEqual(["ca"]);
    expect(ssl.ca).toEqual(expect.arrayContaining([...rootCertificates]));
    const roots = ssl.ca.slice(-2).map((pem) => new X509Certificate(pem));
    expect(roots.map((root) => [root.verify(root.publicKey), root.fingerprint256.slice(0, 23)])).toEqual([
      [true, "80:70:25:AD:50:D4:ED:21"],
      [true, "5F:9B:77:95:1A:7A:A1:30"],
    ]);
  },
);

test.each([
  ["127.0.0.1/postgres", false],
  ["db.example/postgres?sslmode=disable", false],
  ["db.example/postgres?sslmode=no-verify", { rejectUnauthorized: false }],
])("%s is not verified", (address, ssl) => {
  expect(clientFor(`postgres://postgres@${address}`).ssl).toEqual(ssl);
});
