import type { Named } from "@/lib/campaign/seats/seat-access";
import type { Store } from "@/lib/live/surroundings";
import { castOf } from "./casts";
import type { Activity, Actor, RestConfig, UsageConfig } from "./dnd5e";
import {
  addTokenTools,
  browserStore,
  confirm,
  frameWindow,
  notify,
  on,
  type SceneControls,
  schoolName,
  selectedTokens,
  user,
} from "./foundry";
import { askToPair, askToUnpair } from "./pairing";
import { characterNamed, foesOf, restOf } from "./party";
import { type Pairing, Table } from "./table";

let table: Table | null = null;
let board: ReturnType<typeof frameWindow> | undefined;
/** The uses that began while their actor was already concentrating on that same spell. */
const continuing = new WeakSet<UsageConfig>();
/** The rest that a group is taking. The hook that says it has ended does not say which kind it was. */
const rests = new WeakMap<Actor, RestConfig>();

const storedPairing = (): Store<Pairing | null> => browserStore<Pairing | null>("pairing", null);

async function adoptPairing(pairing: Pairing | null): Promise<void> {
  table?.close();
  storedPairing().set(pairing);
  table = pairing && new Table(pairing);
  board = undefined;
  await table?.open();
}

async function togglePairing(): Promise<void> {
  if (table && !table.revoked) {
    if (await askToUnpair(table.pairing)) await adoptPairing(null);
    return;
  }
  const pairing = await askToPair();
  if (!pairing) return;
  await adoptPairing(pairing);
  notify("info", "Paired. Casting a spell here now rolls its Strain.");
}

/** By name, or else a player's own actor is the character that they paired. A summoned creature is nobody. */
function characterOf({ characters, pairing }: Table, actor: Actor): Named | undefined {
  const own = user().character;
  const isOwn = own ? own.id === actor.id : actor.type === "character";
  const named = characterNamed(actor.name, characters);
  if (actor.type !== "character") return named?.name.toLowerCase() === actor.name.toLowerCase() ? named : undefined;
  return named ?? (isOwn ? characters.find(({ id }) => id === pairing.characterId) : undefined);
}

async function reportCast(activity: Activity, usage: UsageConfig): Promise<void> {
  const found = castOf(activity, usage, continuing.has(usage), schoolName);
  const [to, { actor }] = [table, activity];
  if (!to || !found) return;
  // The character may be newer than what this browser knows.
  if (!characterOf(to, actor)) await to.refresh();
  const character = characterOf(to, actor);
  if (!character) {
    if (actor.type === "character")
      notify("warn", `You play nobody called ${actor.name}, so this cast was not logged.`);
    return;
  }
  const { certain, ...cast } = found;
  if (certain || (await confirm(`No slot was spent. Was that a new cast of ${cast.spell}, which rolls Strain?`))) {
    await to.send({ type: "cast", characterId: character.id, ...cast });
  }
}

async function reportRest(group: Actor): Promise<void> {
  const [to, config] = [table, rests.get(group)];
  rests.delete(group);
  if (!config || to?.pairing.role !== "dm") return;
  await to.send(restOf(group, config, to.characters));
}

async function callVileFoes(): Promise<void> {
  const foes = foesOf(selectedTokens());
  if (table?.pairing.role !== "dm") notify("warn", "Pair this browser with the DM's code first.");
  else if (foes.length === 0) notify("warn", "Select the creatures' tokens first.");
  else await table.send({ type: "vileFoe", foes });
}

async function showBoard(): Promise<void> {
  if (!table) await togglePairing();
  if (!table) return;
  const { origin, boardCode } = table.pairing;
  board ??= frameWindow("Incarnum", `${origin}/board/${boardCode}?embed`);
  board.render({ force: true });
}

on("ready", () => adoptPairing(storedPairing().get()));

on("getSceneControlButtons", (controls: SceneControls) => {
  const foes = {
    name: "incarnumFoes",
    title: "Incarnum: selected tokens are Vile Foes",
    icon: "fa-solid fa-skull",
    run: callVileFoes,
  };
  addTokenTools(controls, [
    { name: "incarnumBoard", title: "Incarnum: the board", icon: "fa-solid fa-fire", run: showBoard },
    ...(user().isGM ? [foes] : []),
    { name: "incarnumPair", title: "Incarnum: pair or unpair", icon: "fa-solid fa-link", run: togglePairing },
  ]);
});

on("dnd5e.preUseActivity", ({ actor, item }: Activity, usage: UsageConfig) => {
  if ([...(actor.concentration?.items ?? [])].some(({ id }) => id === item.id)) continuing.add(usage);
});

// It fires once the dialog is confirmed and the slot spent, and only in the browser of whoever cast.
on("dnd5e.postUseActivity", reportCast);

for (const hook of ["dnd5e.shortRest", "dnd5e.longRest"])
  on(hook, (actor: Actor, config: RestConfig) => rests.set(actor, config));
// A rest for some of the party lists the others, so learn of any newcomer while the dialog is open.
on("dnd5e.preLongRest", ({ type }: Actor) => type === "group" && table?.refresh());
on("dnd5e.groupRestCompleted", reportRest);
