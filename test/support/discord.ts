import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export const WEBHOOK_TOKEN = "s3cr3t-Webhook_Token";
export const webhookUrl = (id = 123456789) => `https://discord.com/api/webhooks/${id}/${WEBHOOK_TOKEN}`;

/** "hang" saves the message and never answers. "drop" saves it and cuts the line. The numbers are statuses. */
export type Mood = "fine" | "hang" | "drop" | 400 | 404 | 429 | 500;

const BUCKET = { size: 5, ms: 400 };
/** Undocumented, and reported to be about 10,000. Discord answers a larger message with a 500. */
const MAX_BYTES = 9000;

/** What Discord's documentation says that it refuses, or that would ping. */
function faultIn({ content = "", embeds = [], allowed_mentions }): string | undefined {
  const lengths = embeds.map(({ title = "", description = "", footer }) => [
    title.length,
    description.length,
    footer?.text.length ?? 0,
  ]);
  if (!content && embeds.length === 0) return "an empty message";
  if (content.length > 2000 || embeds.length > 10) return "too much in one message";
  if (lengths.some(([title, description, footer]) => title > 256 || description > 4096 || footer > 2048))
    return "a long embed";
  if (lengths.flat().reduce((a, b) => a + b, 0) > 6000) return "over 6000 characters";
  if (JSON.stringify(allowed_mentions) !== '{"parse":[]}') return "mentions allowed";
}

/** Stands in for Discord's Execute Webhook on loopback, and notes every published rule that its caller breaks. */
export async function startDiscord() {
  const discord = {
    api: "",
    /** The embeds of each saved message. `unanswered` marks those whose sender could not know that. */
    messages: [] as { embeds; query: Record<string, string>; unanswered: boolean }[],
    broken: [] as string[],
    moods: [] as Mood[],
    /** How long a 429 asks for, in seconds. */
    retryAfter: 0.25,
    mood: (_body): Mood => "fine",
    embeds: () => discord.messages.flatMap(({ embeds }) => embeds),
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
  const webhooks = new Map<string, { closedUntil: number; bucketEnds: number; used: number; deleted: boolean }>();

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, discord.api);
    const bytes = await buffer(request).catch(() => null);
    if (!bytes) return;
    const body = JSON.parse(bytes.toString());
    if (bytes.length >= MAX_BYTES) {
      discord.broken.push("too many bytes");
      return response.writeHead(500).end('{"message": "500: Internal Server Error", "code": 0}');
    }
    const answer = (status: number, reply: object, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(reply));
    const now = Date.now();
    const hook = webhooks.get(pathname) ?? { closedUntil: 0, bucketEnds: 0, used: 0, deleted: false };
    webhooks.set(pathname, hook);
    if (now >= hook.bucketEnds) Object.assign(hook, { bucketEnds: now + BUCKET.ms, used: 0 });

    const fault =
      (hook.deleted && "a deleted webhook used again") ||
      (now < hook.closedUntil && "too soon after a 429, or with the bucket empty") ||
      (searchParams.get("wait") !== "true" && "no wait") ||
      (!/^DiscordBot \(.+, .+\)/.test(request.headers["user-agent"]) && "no User-Agent") ||
      faultIn(body);
    if (fault) {
      discord.broken.push(fault);
      return answer(400, { code: 50035, message: fault });
    }

    const known = /^\/api\/webhooks\/\d+\/([\w-]+)$/.exec(pathname)?.[1] === WEBHOOK_TOKEN;
    if (!known) return answer(401, { code: 50027, message: "Invalid Webhook Token" });
    const mood = discord.mood(body);
    discord.moods.push(mood);
    if (mood === 500) return response.writeHead(500).end("<html>Server error</html>");
    if (mood === 400) return answer(400, { code: 200000, message: "Message was blocked by automatic moderation" });
    if (mood === 404) {
      hook.deleted = true;
      return answer(404, { code: 10015, message: "Unknown Webhook" });
    }
    if (mood === 429) {
      hook.closedUntil = now + discord.retryAfter * 1000;
      return answer(
        429,
        { message: "You are being rate limited.", retry_after: discord.retryAfter, global: false },
        { "retry-after": Math.ceil(discord.retryAfter) },
      );
    }

    discord.messages.push({
      embeds: body.embeds,
      query: Object.fromEntries(searchParams),
      unanswered: mood !== "fine",
    });
    if (mood === "drop") request.socket.destroy();
    if (mood !== "fine") return;
    if (++hook.used >= BUCKET.size) hook.closedUntil = hook.bucketEnds;
    answer(
      200,
      { id: String(discord.messages.length) },
      {
        "x-ratelimit-remaining": Math.max(0, BUCKET.size - hook.used),
        "x-ratelimit-reset-after": (hook.bucketEnds - now) / 1000,
      },
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  discord.api = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`;
  return discord;
}
