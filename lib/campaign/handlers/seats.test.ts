import { expect, test } from "vitest";
import { solo } from "@/test/support/table";
import { LIMITS } from "../limits";
import { partyToClaim } from "../seats/seat-access";

const answer = (approve, ...seats) => ({ type: "answerClaims", seatIds: seats.map(({ id }) => id), approve });
const owners = (table) =>
  Object.fromEntries(
    table.view().dm.seats.flatMap((seat) => (seat.role === "player" ? [[seat.name, seat.characterIds]] : [])),
  );

test.each([true, false])("a claim gives nothing until the DM answers it (approved: %s)", (approve) => {
  const { table, characterId } = solo();
  const phone = table.join("New phone", characterId);
  expect(table.refusal({ type: "cast", characterId, level: 0 }, phone).status).toBe(403);
  table.send(answer(approve, phone));
  expect(owners(table)).toEqual(approve ? { "New phone": [characterId] } : { Ines: [characterId] });
  expect(table.refusal(answer(true, phone)).code).toBe(approve ? "no_claim" : "no_such_seat");
});

test("the old device stays seated while it runs another character", () => {
  const { table, player, characterId } = solo();
  const second = table.add({}, player);
  table.send(answer(true, table.join("Tomas", second)));
  expect(owners(table)).toEqual({ Ines: [characterId], Tomas: [second] });
});

test("moving the others too leaves out whoever another approved device asked for", () => {
  const { table, player, characterId } = solo();
  const [second, retired] = [table.add({}, player), table.add({}, player)];
  table.send({ type: "placeCharacter", characterId: retired, retired: true });
  table.send({ ...answer(true, table.join("A", characterId), table.join("B", second)), withOthers: true });
  expect(owners(table)).toEqual({ A: [characterId, retired], B: [second] });
});

test("a denial signs out only a device that plays nobody, and tells the other", () => {
  const { table, player } = solo();
  const characterId = table.add({ name: "Pip" });
  table.send({ type: "claimCharacter", characterId }, player);
  table.send(answer(false, player, table.join("Stranger", characterId)));
  table.send({ ...answer(false, table.join("Spared", characterId)), signOut: false });
  expect([Object.keys(owners(table)), table.view(player).seat.news.kind]).toEqual([["Ines", "Spared"], "denied"]);
});

test("a frozen board's join page keeps every change to itself", () => {
  const { table, characterId } = solo({ name: "Wren" });
  const spy = table.add({ name: "Spy", hidden: true });
  table.send({ type: "setStage", frozen: true });
  table.add({ name: "Newcomer" }, table.join("Tomas"));
  table.send({ type: "placeCharacter", characterId: spy, hidden: false });
  table.send({ type: "editCharacter", characterId, sheet: { name: "The Traitor" } });
  expect(partyToClaim(table.state).map(({ name }) => name)).toEqual(["Wren"]);
});

test("two players can swap characters in one approval", () => {
  const { table, player, characterId } = solo();
  const other = table.join("Tomas", characterId);
  const second = table.add({}, other);
  table.send({ type: "claimCharacter", characterId }, other);
  table.send({ type: "claimCharacter", characterId: second }, player);
  table.send(answer(true, player, other));
  expect(owners(table)).toEqual({ Ines: [second], Tomas: [characterId] });
});

test("two claims on one character cannot both be approved", () => {
  const { table, characterId } = solo();
  expect(table.refusal(answer(true, table.join("A", characterId), table.join("B", characterId))).code).toBe(
    "rival_claims",
  );
});

test.each(["hidden", "npc", "retired"])("a request does not stand once its character is made %s", (place) => {
  const { table, characterId } = solo({ name: "Wren" });
  const stranger = table.join("Guest", characterId);
  table.send({ type: "placeCharacter", characterId, [place]: true });
  table.send({ type: "editCharacter", characterId, sheet: { name: "The Traitor" } });
  expect(table.view().dm.seats.at(-1).claim).toBeNull();
  expect(table.refusal(answer(true, stranger)).code).toBe("no_claim");
  expect(JSON.stringify(table.view(stranger).seat)).not.toContain("Traitor");
});

test("a frozen board's join page takes a request for whoever it offers", () => {
  const { table, characterId } = solo({ name: "Wren" });
  table.send({ type: "setStage", frozen: true });
  table.send({ type: "placeCharacter", characterId, hidden: true });
  const phone = table.join("Tomas", characterId);
  table.send(answer(true, phone));
  expect(owners(table)).toEqual({ Tomas: [characterId] });
});

test("an NPC or a hidden character is refused like one that does not exist", () => {
  const { table, player } = solo();
  const messages = ["nobody", table.add({ npc: true }), table.add({ hidden: true })].map(
    (characterId) => table.refusal({ type: "claimCharacter", characterId }, player).message,
  );
  expect(messages).toEqual(Array(3).fill("There is no such character to claim."));
});

test("removing a player keeps the character, kills its personal link, and cannot be undone", () => {
  const { table, player, characterId } = solo();
  table.send({ type: "replaceLink", link: "personal", characterId });
  const { version } = table.send({ type: "removeSeat", seatId: player.id });
  expect([owners(table), table.state.characters.size, table.state.links.personal]).toEqual([{}, 1, []]);
  expect(table.refusal({ type: "undo", version }).code).toBe("not_undoable");
  expect(table.refusal({ type: "removeSeat", seatId: table.dm.id }).code).toBe("own_seat");
});

test.each([
  [{ type: "setJoins", open: false }, ["Ines"]],
  [{ type: "replaceLink", link: "join" }, ["Ines"]],
  [{ type: "setJoins", open: true }, ["Ines", "Asking", "Idle"]],
  [{ type: "replaceLink", link: "board" }, ["Ines", "Asking", "Idle"]],
])("after %j the players' seats are %j", (command, left) => {
  const { table, characterId } = solo();
  table.join("Asking", characterId);
  table.join("Idle");
  table.send(command);
  expect(Object.keys(owners(table))).toEqual(left);
});

test("moving the others too leaves one that is still asked for", () => {
  const { table, player, characterId } = solo();
  const second = table.add({}, player);
  table.join("B", second);
  table.send({ ...answer(true, table.join("A", characterId)), withOthers: true });
  expect(owners(table)).toEqual({ Ines: [second], A: [characterId], B: [] });
});

test("a new board link also moves the topic and ends the TV code", () => {
  const { table } = solo();
  const { at } = table.send({ type: "replaceLink", link: "tv" });
  const old = table.state.links;
  expect(Date.parse(old.tv.expiresAt) - Date.parse(at)).toBe(600_000);
  table.send({ type: "replaceLink", link: "board" });
  expect(Object.keys(old).filter((key) => old[key] !== table.state.links[key])).toEqual(["board", "boardTopic", "tv"]);
});

test("a flood of players leaves room for the DM", () => {
  const { table } = solo();
  for (let seated = 1; seated < LIMITS.seats; seated++) table.join("Guest");
  expect(() => table.join("One more")).toThrow("at most 100");
  expect(table.view(table.issueBot("Bot")).role).toBe("dm");
});
