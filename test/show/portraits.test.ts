import { crc32, deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";

const backend = withBackend();

/** A real grey PNG, one bit to a pixel. */
function png(width: number, height: number): Buffer {
  function chunk(name: string, data: Buffer): Buffer {
    const body = Buffer.concat([Buffer.from(name), data]);
    const frame = Buffer.alloc(8);
    frame.writeUInt32BE(data.length);
    frame.writeUInt32BE(crc32(body), 4);
    return Buffer.concat([frame.subarray(0, 4), body, frame.subarray(4)]);
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const pixels = deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height));
  const signature = Buffer.from("89504e470d0a1a0a", "hex");
  return Buffer.concat([signature, chunk("IHDR", header), chunk("IDAT", pixels), chunk("IEND", Buffer.alloc(0))]);
}

const put = (seat, id, raw, headers = {}) => seat.ask(`PUT /characters/${id}/portrait`, { raw, headers });
const stored = async ({ campaignId }) =>
  (await backend.sql("select hash from public.portraits where campaign_id = $1", [campaignId])).length;

async function picture(path: string) {
  const response = await api.fetch(path, { method: "GET" });
  return [response.status, response.headers.get("content-type"), Buffer.from(await response.arrayBuffer())];
}

test("a portrait needs no token to see, comes back with an undo, and travels in an export", async () => {
  const dm = await api.create();
  const player = await api.join(dm.joinCode);
  const id = await player.add();
  const [first, second] = [png(50, 60), png(51, 60)];
  expect((await put(player, id, first, { "content-type": "text/plain" })).status).toBe(200);
  const { portrait } = await (await api.join(dm.boardCode)).character(id);
  expect(await picture(portrait)).toEqual([200, "image/png", first]);

  const { version } = (await put(dm, id, second)).body;
  const file = (await dm.ask("GET /export")).text;
  await dm.get("DELETE ");
  expect((await picture(portrait))[0]).toBe(404);

  const copy = await api.import(file);
  expect(await picture((await copy.character(id)).portrait)).toEqual([200, "image/png", second]);
  await copy.play({ type: "undo", version });
  expect(await picture((await copy.character(id)).portrait)).toEqual([200, "image/png", first]);
});

test("what is no picture is refused with its cause, and nothing is stored", async () => {
  const dm = await api.create();
  const id = await dm.add();
  const padded = (size) => Buffer.concat([png(5, 6)], size);
  for (const [raw, code, words] of [
    ["", "not_a_picture", "PNG, JPEG or WebP"],
    ['<svg xmlns="http://www.w3.org/2000/svg" width="5" height="6"/>', "not_a_picture", "PNG, JPEG or WebP"],
    [Buffer.from("R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=", "base64"), "not_a_picture", "PNG, JPEG or WebP"],
    [png(5, 6).subarray(0, 12), "not_a_picture", "damaged"],
    [png(5000, 5000), "too_large", "4096 pixels"],
    [padded(256 * 1024 + 1), "too_large", "256 KB"],
    [padded(3_000_000), "too_large", "256 KB"],
  ]) {
    expect(await put(dm, id, raw, { "content-type": "image/png" })).toMatchObject(refused(400, code, words));
  }
  expect([await stored(dm), (await dm.character(id)).portrait]).toEqual([0, null]);
  expect((await put(dm, id, padded(256 * 1024))).status).toBe(200);
});

test("only the owner and the DM can give a portrait", async () => {
  const dm = await api.create();
  const id = await dm.add();
  for (const code of [dm.joinCode, dm.boardCode]) {
    expect(await put(await api.join(code), id, png(5, 6))).toMatchObject(refused(403, "forbidden"));
  }
  expect(await put(dm, "nobody", png(5, 6))).toMatchObject(refused(404, "no_such_character"));
  expect(await stored(dm)).toBe(0);
});
