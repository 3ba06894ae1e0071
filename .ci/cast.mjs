// Casts a spell on the server at the given address, and fetches every file that its front page and board name.
import assert from "node:assert/strict";

const origin = process.argv[2];

async function get(path) {
  const response = await fetch(origin + path);
  assert.equal(response.status, 200, path);
  return response.text();
}

async function post(path, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${origin}/api/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  assert.ok(response.ok, await response.clone().text());
  return response.json();
}

const { campaignId, token, boardCode } = await post("campaigns", { name: "The Fell" });
const command = (body) => post(`campaigns/${campaignId}/commands`, body, token);
const added = await command({ type: "addCharacter", character: { name: "Adalind" } });
const cast = await command({ type: "cast", characterId: added.view.characters[0].id, level: 3, faces: [2, 4, 5, 6] });
assert.equal(cast.view.characters[0].incarnum, 85);

const board = await get(`/board/${boardCode}`);
assert.match(board, /aria-label="Adalind"/);
const assets = new Set(`${await get("/")}${board}`.match(/\/_next\/static\/[^"\\]+/g));
assert.ok(assets.size > 0);
for (const asset of assets) await get(asset);
