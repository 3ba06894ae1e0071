import Ajv from "ajv/dist/2020";
import addFormats from "ajv-formats";
import { expect } from "vitest";
import { openApiDocument } from "@/lib/protocol/openapi";

const document = JSON.parse(JSON.stringify(openApiDocument()));
const ajv = addFormats(new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } }));
ajv.addSchema(document, "api");

/** What the OpenAPI document finds wrong with a value. `ref` is as in the document: "#/components/schemas/View". */
export function faultsAgainst(ref: string, value: unknown): unknown[] {
  const validate = ajv.getSchema(`api${ref}`);
  return validate(value) ? [] : validate.errors;
}

/** Fails unless the OpenAPI document promises this reply, and allows the request that was accepted. */
export function expectDocumented(method: string, path: string, sent: unknown, status: number, body: unknown): void {
  const fits = (template: string) => new RegExp(`^${template.replace(/\{\w+\}/g, "[^/]+")}$`).test(path);
  const operation = (document.paths[path] ?? document.paths[Object.keys(document.paths).find(fits)])?.[
    method.toLowerCase()
  ];
  const check = (ref, value) => expect(ref ? faultsAgainst(ref, value) : [], `${method} ${path}`).toEqual([]);
  const refOf = (part) => part.content["application/json"]?.schema.$ref;
  if (status >= 400) {
    check("#/components/schemas/Failure", body);
    return;
  }
  expect(Object.keys(operation.responses), `${method} ${path}`).toContain(String(status));
  check(refOf(operation.responses[status]), body);
  if (sent) check(refOf(operation.requestBody), sent);
}
