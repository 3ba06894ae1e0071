import { createHash } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { api, withBackend } from "../support/app";
import { refused } from "../support/client";

const backend = withBackend();

/** A real grey PNG, one bit to a pixel. */
function png(width: number, height: number, note = ""): Buffer {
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
  return Buffer.concat([
    signature,
    chunk("IHDR", header),
    ...(note ? [chunk("tEXt", Buffer.from(`Comment\0${note}`))] : []),
    chunk("IDAT", pixels),
    chunk("IEND", Buffer.alloc(0)),
  ]);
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

test("a picture is served only while a character has it, or a veil shows it", async () => {
  const dm = await api.create();
  const characterId = await dm.add();
  const { portrait } = (await put(dm, characterId, png(70, 60))).body.view.characters[0];
  await dm.play({ type: "setStage", frozen: true });
  const { version } = await dm.play({ type: "setPortrait", characterId, hash: null });
  expect((await picture(portrait))[0]).toBe(200);
  await dm.play({ type: "setStage", frozen: false });
  expect((await picture(portrait))[0]).toBe(404);
  await dm.play({ type: "undo", version });
  expect((await picture(portrait))[0]).toBe(200);
});

const PLACE = "51.5007N 0.1246W";
const hex = (digits) => Buffer.from(digits.replaceAll(" ", ""), "hex");

/** One grey pixel. `exif` goes where a camera puts it. */
function jpeg(exif = "") {
  const app1 = exif ? [hex("ffe1 00"), Buffer.from([exif.length + 8]), Buffer.from(`Exif\0\0${exif}`)] : [];
  const quantiser = `ffdb 0043 00 ${"01".repeat(64)}`;
  const codes = ["00", "10"].map((table) => `ffc4 0014 ${table} 01 ${"00".repeat(16)}`).join("");
  const pixel = `ffe0 0010 4a46494600 0101 00 0001 0001 0000 ${quantiser} ffc0 000b 08 0001 0001 01 011100 ${codes}`;
  return Buffer.concat([hex("ffd8"), ...app1, hex(`${pixel} ffda 0008 01 0100 003f00 3f ffd9`)]);
}

function webp(exif = "") {
  const chunk = (name, data) => Buffer.concat([Buffer.from(name), Buffer.from([data.length, 0, 0, 0]), data]);
  const pixel = [
    chunk("VP8X", hex(`${exif ? "08" : "00"}000000 000000 000000`)),
    chunk("VP8L", hex("2f00000000 071011118888fe0700")),
  ];
  return chunk(
    "RIFF",
    Buffer.concat([Buffer.from("WEBP"), ...pixel, ...(exif ? [chunk("EXIF", Buffer.from(exif))] : [])]),
  );
}

test.each([
  ["a JPEG", jpeg(PLACE), jpeg()],
  ["a JPEG with a second one after it", Buffer.concat([jpeg(PLACE), jpeg(PLACE)]), jpeg()],
  ["a PNG", png(5, 6, PLACE), png(5, 6)],
  ["a WebP", webp(PLACE), webp().subarray(30)],
])("%s is stored without its metadata", async (_, sent, pixels) => {
  const dm = await api.create();
  const { portrait } = (await put(dm, await dm.add(), sent)).body.view.characters[0];
  const query = "select encode(bytes, 'hex') as bytes from public.portraits where campaign_id = $1";
  const kept = hex((await backend.sql(query, [dm.campaignId]))[0].bytes);
  expect([sent.includes(PLACE), kept.includes(PLACE), kept.includes(pixels)]).toEqual([true, false, true]);
  expect((await picture(portrait))[2]).toEqual(kept);
});

test("a picture that was stored with its metadata leaves without it, and stays its character's through exports", async () => {
  const dm = await api.create();
  const [characterId, sent] = [await dm.add(), png(9, 9, PLACE)];
  const hash = createHash("sha256").update(sent).digest("hex");
  const row = [dm.campaignId, hash, sent.toString("hex")];
  await backend.sql("insert into public.portraits values ($1, $2, 'image/png', decode($3, 'hex'))", row);
  await dm.play({ type: "setPortrait", characterId, hash });
  const path = `/api/v1/portraits/${hash}`;
  expect((await picture(path))[2]).toEqual(png(9, 9));

  const file = await dm.get("GET /export");
  expect(file.portraits).toEqual([{ hash, data: png(9, 9).toString("base64") }]);
  const other = await api.import(
    JSON.stringify({ ...file, portraits: [{ hash, data: png(3, 3).toString("base64") }] }),
  );
  expect((await picture(path))[2]).toEqual(png(9, 9));
  for (const seat of [other, dm]) await seat.get("DELETE ");
  for (const portraits of [file.portraits, [{ data: sent.toString("base64") }]]) {
    const copy = await api.import(JSON.stringify({ ...file, portraits }));
    expect((await picture(path))[2]).toEqual(png(9, 9));
    await copy.get("DELETE ");
  }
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
