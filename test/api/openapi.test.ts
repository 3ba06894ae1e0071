import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { OPERATIONS } from "@/lib/protocol/operations";
import { api } from "../support/app";
import { faultsAgainst } from "../support/documented";
import { ROUTES } from "../support/routes";

// The tests' client also holds every real reply against this document: see support/documented.ts.

test("it is valid OpenAPI 3.1, and every reference in it resolves", async () => {
  const validator = new Validator();
  expect(await validator.validate(await api.get("GET /openapi.json"))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
});

test("it lists exactly the routes that exist", () => {
  expect(Object.keys(OPERATIONS).sort()).toEqual(ROUTES.toSorted());
});

test.each([
  ["Command", { type: "cast", characterId: "a", level: 10 }],
  ["Command", { type: "cast", characterId: "a", level: 1, face: [3] }],
  ["Command", { type: "wish" }],
  ["Event", { type: "incarnum", from: 3 }],
  ["GetCampaignReply", { version: 1, view: {} }],
  ["Failure", { error: "no" }],
])("its %s schema rejects %j", (name, value) => {
  expect(faultsAgainst(`#/components/schemas/${name}`, value)).not.toEqual([]);
});
