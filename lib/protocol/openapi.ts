import { z } from "zod";
import { characterSchema, newCharacterSchema } from "@/lib/campaign/schema/character";
import { commandSchema } from "@/lib/campaign/schema/commands";
import { entrySchema, factSchema } from "@/lib/campaign/schema/entry";
import { settingsSchema } from "@/lib/campaign/schema/settings";
import { entryViewSchema, eventViewSchema, viewSchema } from "@/lib/campaign/schema/view";
import { rollSchema } from "@/lib/dice/schema";
import { exportFileSchema } from "./export-file";
import type { Audience, Operation } from "./operation";
import { OPERATIONS } from "./operations";
import { changeSchema, createdSchema, failureSchema } from "./wire";

/** Named here, or else after the first operation that uses them. */
const SHARED: Record<string, z.ZodType> = {
  Command: commandSchema,
  View: viewSchema,
  Settings: settingsSchema,
  Character: characterSchema,
  NewCharacter: newCharacterSchema,
  Entry: entryViewSchema,
  Event: eventViewSchema,
  Fact: factSchema,
  Roll: rollSchema,
  LedgerEntry: entrySchema,
  Export: exportFileSchema,
  Created: createdSchema,
  Change: changeSchema,
  Failure: failureSchema,
};

const AUDIENCES: Record<Audience, string> = {
  anyone: "Needs no token.",
  viewer: "For any token of this campaign.",
  seat: "For a player, the DM or an API token.",
  dm: "For the DM or an API token.",
  keyholder: "For the DM, and not an API token.",
  host: "The Bearer token is the server's secret key.",
};

const FAILURES: Record<string, string> = {
  400: "Malformed",
  401: "No token, or one that this campaign does not know",
  403: "This seat may not do that",
  404: "No such campaign, code, character or entry",
  409: "The rules refuse, or an Idempotency-Key was reused with another body",
  413: "Too large",
  429: "Too many requests. See Retry-After",
  default: "The server or its database failed. Send a command again under the same Idempotency-Key",
};

const MEDIA_TYPES = { csv: "text/csv", file: "*/*" };

const uri = (name: string): string => `#/components/schemas/${name}`;

type Names = z.core.$ZodRegistry<{ id: string }>;

function jsonContent(names: Names, schema: z.ZodType, fallbackName: string): object {
  const id = names.get(schema)?.id ?? fallbackName;
  names.add(schema, { id });
  return { "application/json": { schema: { $ref: uri(id) } } };
}

function parameters(place: "path" | "query" | "header", fields: Record<string, z.ZodType> = {}): object[] {
  return Object.entries(fields).map(([name, field]) => {
    const { $schema: _, description, ...schema } = z.toJSONSchema(field);
    return { name, in: place, required: place === "path", description, schema };
  });
}

function describe(names: Names, path: string, operation: Operation): object {
  const { id, summary, audience, query, headers, body, status = 200, reply } = operation;
  const title = id.charAt(0).toUpperCase() + id.slice(1);
  const inPath = Object.fromEntries([...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()]));
  const sent = body === "file" ? { "application/octet-stream": {} } : body && jsonContent(names, body, `${title}Body`);
  const given = typeof reply === "string" ? { [MEDIA_TYPES[reply]]: {} } : jsonContent(names, reply, `${title}Reply`);
  const failures = Object.keys(FAILURES).map((code) => [code, { $ref: `#/components/responses/${code}` }]);
  return {
    operationId: id,
    summary,
    description: AUDIENCES[audience],
    security: audience === "anyone" ? [] : [{ bearer: [] }],
    parameters: [...parameters("path", inPath), ...parameters("query", query), ...parameters("header", headers)],
    requestBody: sent && { required: true, content: sent },
    responses: { [status]: { description: "Done", content: given }, ...Object.fromEntries(failures) },
  };
}

/** OpenAPI 3.1, from the same schemas that parse requests. */
export function openApiDocument(): object {
  const names: Names = z.registry();
  for (const [id, schema] of Object.entries(SHARED)) names.add(schema, { id });

  const paths: Record<string, object> = {};
  for (const [line, operation] of Object.entries(OPERATIONS)) {
    const [method = "", path = ""] = line.split(" ");
    const address = `/api/v1${path}`;
    paths[address] = { ...paths[address], [method.toLowerCase()]: describe(names, path, operation) };
  }

  const content = jsonContent(names, failureSchema, "Failure");
  const responses = Object.entries(FAILURES).map(([code, description]) => [code, { description, content }]);
  // As input, which leaves replies open to the fields that later releases add.
  const schemas = Object.entries(z.toJSONSchema(names, { io: "input", uri }).schemas).map(
    ([name, { $id: _id, $schema: _schema, ...schema }]) => [name, schema],
  );
  return {
    openapi: "3.1.0",
    info: { title: "Incarnum", version: "1", description: "Drives a campaign. Live messages are a Change." },
    paths,
    components: {
      schemas: Object.fromEntries(schemas),
      responses: Object.fromEntries(responses),
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
    },
  };
}
