import { route } from "@/lib/server/http/route";
import { readPortrait } from "@/lib/server/portraits/store";

/** An `<img>` sends no token, so the hash is the key: only those who were shown the character are told it. */
export const GET = route<{ hash: string }>(async (_, { hash }) => {
  const { type, bytes } = await readPortrait(hash);
  return new Response(bytes, {
    headers: { "content-type": type, "cache-control": "private, max-age=31536000, immutable" },
  });
});
