import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { keepAccess, readAccess } from "@/cli/restore/access";
import { api, withBackend } from "../support/app";
import { Seat } from "../support/client";
import { seeded } from "../support/random";
import { SeatModel } from "./seat-model";

const backend = withBackend();
const [SEEDS, STEPS] = [[1, 2], 130];

/** Copies one campaign's rows. The result puts them back, and then does about access what `incarnum restore` does. */
async function backUp(id) {
  const sql = (text, ...more) => backend.sql(text, [id, ...more]);
  const [{ version }] = await sql("select version from public.campaigns where id = $1");
  const records = await sql("select kind, id, data from public.records where campaign_id = $1");
  const codes = (await sql("select code from public.codes where campaign_id = $1")).map(({ code }) => code);
  return async () => {
    const current = await readAccess(backend);
    const erased = await sql("select kind, id, null as data from public.records where campaign_id = $1");
    await sql(
      `with cut as (delete from public.ledger where campaign_id = $1 and version > $2),
        rewound as (update public.campaigns set version = $2 where id = $1)
      select public.write_records($1, $3::text::jsonb, $4::text::jsonb)`,
      version,
      JSON.stringify([...erased, ...records]),
      JSON.stringify(codes),
    );
    await keepAccess(backend, current);
    await backend.sql("select public.note_restore(now(), '[]', '[]')");
  };
}

/** Each step acts on the server and the model alike, and says what it did. It gives nothing if it cannot be taken. */
function stepsAt(dm, model, random) {
  const any = (items) => (items.length > 0 ? random.pick(items) : undefined);
  const knock = (json, key) => api.ask("POST /join", { json, headers: { "idempotency-key": key } });
  let backup = null;

  async function join(link) {
    if (!link) return;
    const claim = link.kind === "join" && random.chance(0.7) ? any(model.characters) : undefined;
    const [json, key] = [{ code: link.code, name: "Guest", claim }, randomUUID()];
    const { status, body } = await knock(json, key);
    expect(status === 201, `joining by ${JSON.stringify(link)}`).toBe(model.admits(link, claim));
    if (status !== 201) return `refused a ${link.live ? "live" : "dead"} ${link.kind} link`;
    const seat = new Seat(api, body);
    model.enter(link, claim, { seat, json, key, id: (await seat.get()).view.seat.id });
    return `joined by a ${link.kind} link`;
  }

  async function replace(link, characterId) {
    await dm.play({ type: "replaceLink", link, characterId });
    model.end(link, characterId);
    return `replaced a ${link} link`;
  }

  return {
    joinByLiveLink: () => join(any(model.links.filter(({ live }) => live))),
    joinByJoinLink: () => join(model.links.findLast(({ kind }) => kind === "join")),
    joinByAnyLink: () => join(any(model.links)),
    async repeatJoin() {
      const device = any(model.devices);
      if (!device?.seated) return;
      const { body } = await knock(device.json, device.key);
      // A repeat needs its link only to find the campaign, so it may be refused, but never makes a second seat.
      expect(body.token ?? device.seat.token).toBe(device.seat.token);
      return body.token && "repeated a join";
    },
    async add() {
      const device = any(model.seated("player"));
      if (!device) return;
      const { status, body } = await device.seat.send({ type: "addCharacter", character: { name: "Wren" } });
      expect(status === 200).toBe(model.mayAdd(device));
      if (status !== 200) return;
      model.characters.push(body.view.characters.at(-1).id);
      model.give(model.characters.slice(-1), device);
      return "added";
    },
    async claim() {
      const [device, characterId] = [any(model.seated("player")), any(model.characters)];
      if (!device || !characterId) return;
      await device.seat.play({ type: "claimCharacter", characterId });
      device.asks = characterId;
      return "claimed";
    },
    async answer() {
      const device = any(model.seated().filter(({ asks }) => asks));
      if (!device) return;
      const [approve, withOthers] = [random.chance(0.6), random.chance(0.5)];
      await dm.play({ type: "answerClaims", seatIds: [device.id], approve, withOthers });
      model[approve ? "approve" : "deny"](device, withOthers);
      return approve ? "approved" : "denied";
    },
    async remove() {
      const device = any(model.seated());
      if (!device) return;
      const replaceJoin = random.chance(0.3);
      await dm.play({ type: "removeSeat", seatId: device.id, replaceJoin });
      model.remove(device);
      if (replaceJoin) model.end("join");
      return `removed a ${device.role}`;
    },
    async setJoins() {
      const [open, regather] = [random.chance(0.6), random.chance(0.5)];
      await dm.play({ type: "setJoins", open, regather });
      model.setJoins(open, regather);
      return open ? "opened" : "closed";
    },
    replace: () => replace(random.pick(["join", "recovery"])),
    personalLink: () => (model.characters.length > 0 ? replace("personal", any(model.characters)) : undefined),
    async backUpOrRestore() {
      const last = backup;
      backup = last ? null : { putBack: await backUp(dm.campaignId), characters: [...model.characters] };
      if (!last) return;
      await last.putBack();
      model.restore(last.characters);
      return "restored";
    },
  };
}

/** The model learns each link's code as a person would, and which of them are live only from its own rules. */
async function learnLinks(dm, model) {
  const { join, recovery, personal } = await dm.get("GET /links");
  const shown = [
    { kind: "join", code: join },
    { kind: "recovery", code: recovery },
  ];
  for (const link of [...shown, ...personal.map((each) => ({ kind: "personal", ...each }))]) {
    const known = model.links.find(({ code }) => code === link.code);
    if (known) expect(known.live, `the DM's ${link.kind} link`).toBe(true);
    else model.links.push({ ...link, live: true });
  }
}

async function expectPowers(device, model, characterId) {
  const { seat, seated, role, plays } = device;
  const { status, body } = await seat.ask("GET ");
  expect(status).toBe(seated ? 200 : 401);
  if (seated) expect([body.view.role, body.view.seat.characterIds.toSorted()]).toEqual([role, plays.toSorted()]);
  const [command, allowed] = characterId
    ? [{ type: "setTempHp", characterId, amount: model.devices.length }, role === "dm" || plays.includes(characterId)]
    : [{ type: "replaceLink", link: "tv" }, role === "dm"];
  const refusal = seated ? 403 : 401;
  expect((await seat.send(command)).status).toBe(seated && allowed ? 200 : refusal);
}

test("a device can do only what a live link or the DM's approval gave it", async () => {
  const done = new Set();
  for (const seed of SEEDS) {
    const [dm, model, random] = [await api.create(), new SeatModel(), seeded(seed)];
    const steps = Object.values(stepsAt(dm, model, random));
    await learnLinks(dm, model);
    for (let step = 0; step < STEPS; step++) {
      const before = model.seated();
      const did = await random.pick(steps)();
      if (!did) continue;
      done.add(did);
      await learnLinks(dm, model);
      const seated = model.seated();
      expect(
        (await dm.get()).view.dm.seats
          .slice(1)
          .map(({ id, characterIds }) => [id, characterIds.toSorted()])
          .sort(),
        `seed ${seed}, step ${step}: ${did}`,
      ).toEqual(seated.map(({ id, plays }) => [id, plays.toSorted()]).sort());
      const tried = [...before.filter((device) => !device.seated), random.pick(seated), random.pick(model.devices)];
      for (const device of tried.filter(Boolean)) {
        await expectPowers(device, model, random.pick([undefined, ...model.characters]));
      }
    }
    await backend.sql("delete from public.rate_limits");
  }
  const ofEachLink = ["join", "personal", "recovery"].flatMap((kind) =>
    ["joined by a", "refused a dead", "replaced a"].map((did) => `${did} ${kind} link`),
  );
  const others = ["approved", "denied", "removed a dm", "removed a player", "closed", "restored", "repeated a join"];
  expect([...done]).toEqual(expect.arrayContaining([...ofEachLink, ...others]));
});
