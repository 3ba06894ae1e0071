import { z } from "zod";
import { dataFolder } from "../../supabase/local/database/folder";
import { openPostgres } from "../../supabase/local/database/postgres";
import { keysInDatabase, keysInFile } from "../../supabase/local/keys";
import { Problem, printable } from "../../supabase/local/problem";
import { localOrigin } from "../launcher/addresses";
import { runningAddress } from "../launcher/running";
import type { Settings } from "../settings";

const listSchema = z.object({ campaigns: z.array(z.object({ id: z.string(), name: z.string() })) });
const linkSchema = z.object({ url: z.string() });
type Campaign = z.infer<typeof listSchema>["campaigns"][number];

interface Server {
  origin: string;
  secretKey: string;
}

/** Asks the app rather than the database, because only the app knows how a campaign keeps its links. */
export async function recover(settings: Settings, wanted: string | undefined): Promise<void> {
  const server = await findServer(settings);
  const { campaigns } = await ask(server, "GET", "campaigns", listSchema);
  const { id, name } = choose(campaigns, wanted);
  const { url } = await ask(server, "POST", `campaigns/${id}/recovery`, linkSchema);
  console.log(`Whoever opens this link becomes a DM of ${printable(name)}:\n\n  ${url}\n`);
  console.log("It replaces the campaign's earlier recovery link, which no longer works. Save this one.");
}

async function findServer({ source, publicUrl, host, port }: Settings): Promise<Server> {
  if (source.kind === "embedded") {
    const folder = dataFolder(source.dataDir);
    const origin = await runningAddress(folder);
    if (!origin) {
      throw new Problem(
        `Incarnum is not running on ${folder.root}. Start it, then run this in another terminal. ` +
          "If it was started with --data, give the same --data here.",
      );
    }
    return { origin, secretKey: (await keysInFile(folder.keys)).secretKey };
  }
  const origin = publicUrl ?? localOrigin({ address: host ?? "::", port });
  if (source.kind === "supabase") return { origin, secretKey: source.secretKey };
  const database = await openPostgres(source.url);
  const { secretKey } = await database.exclusively(() => keysInDatabase(database)).finally(database.close);
  return { origin, secretKey };
}

async function ask<Reply>(server: Server, method: string, path: string, schema: z.ZodType<Reply>): Promise<Reply> {
  const response = await fetch(`${server.origin}/api/v1/admin/${path}`, {
    method,
    headers: { authorization: `Bearer ${server.secretKey}` },
    signal: AbortSignal.timeout(30_000),
  }).catch(() => {
    throw new Problem(`Nothing answers at ${server.origin}. Start Incarnum, or give its --port or --public-url.`);
  });
  if (response.status === 401) throw new Problem(`The server at ${server.origin} uses a different secret key.`);
  const { data } = schema.safeParse(await response.json().catch(() => null));
  if (!data) throw new Problem(`The server at ${server.origin} gave an unexpected answer (HTTP ${response.status}).`);
  return data;
}

function choose(campaigns: Campaign[], wanted: string | undefined): Campaign {
  if (campaigns.length === 0) throw new Problem("There are no campaigns yet.");
  const key = wanted?.trim().toLowerCase();
  const matches = campaigns.filter(({ id, name }) => !key || id === key || name.toLowerCase() === key);
  const [match] = matches;
  if (match && matches.length === 1) return match;
  const heading = match ? "Say which campaign, by name or id:" : `No campaign is called "${wanted}". There are:`;
  const lines = (match ? matches : campaigns).map(({ id, name }) => `  ${id}  ${printable(name)}`);
  throw new Problem([heading, ...lines].join("\n"));
}
