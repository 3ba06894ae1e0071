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
  whisperText,
} from "./foundry";
import { foesOf, restOf } from "./gm-commands";
import { askToPair, askToUnpair, type Pairing } from "./pairing";
import { characterOf } from "./party";
import { Table } from "./table";
import { giveUpOn, waitingFor } from "./waiting";

const GLANCE_MS = 1500;

let table: Table | null = null;
let board: ReturnType<typeof frameWindow> | undefined;
/** The uses that began while their actor was already concentrating on that same spell. */
const continuing = new WeakSet<UsageConfig>();
/** The rest that a group is taking. The hook that says it has ended does not say which kind it was. */
const rests = new WeakMap<Actor, RestConfig>();

const storedPairing = (): Store<Pairing | null> => browserStore<Pairing | null>("pairing", null);

async function adoptPairing(pairing: Pairing | null): Promise<void> {
  // It outlasts an unpairing, since what waits is sent if the next pairing is with the same campaign.
  const lastCampaign = browserStore<string | null>("campaign", null);
  const last = lastCampaign.get();
  table?.close();
  if (last && pairing && pairing.campaignId !== last) giveUpOn(last);
  lastCampaign.set(pairing?.campaignId ?? last);
  storedPairing().set(pairing);
  table = pairing && new Table(pairing);
  board = undefined;
  await table?.open();
}

async function unpair(pairing: Pairing): Promise<void> {
  if (!(await askToUnpair(pairing))) return;
  await adoptPairing(null);
  const waiting = waitingFor(pairing.campaignId);
  if (waiting) whisperText(`Not sent yet: ${waiting}. It goes when you pair again. If you will not, enter it by hand.`);
}

async function togglePairing(): Promise<void> {
  // It may have been unpaired from the other end. A server that is gone must not hold the dialog up.
  await Promise.race([table?.refresh(), new Promise((resolve) => setTimeout(resolve, GLANCE_MS))]);
  if (table && !table.revoked) return unpair(table.pairing);
  const pairing = await askToPair();
  if (!pairing) return;
  await adoptPairing(pairing);
  notify("info", "Paired. Casting a spell here now rolls its Strain.");
}

async function reportCast(activity: Activity, usage: UsageConfig): Promise<void> {
  const found = castOf(activity, usage, continuing.has(usage), schoolName);
  const [to, { actor }] = [table, activity];
  if (!to || !found) return;
  // The character may be newer than what this browser knows.
  if (!characterOf(to, actor, user().character)) await to.refresh();
  const character = characterOf(to, actor, user().character);
  if (!character) {
    if (actor.type === "character")
      notify("warn", `You play nobody called ${actor.name}, so this cast was not logged.`);
    return;
  }
  const { certain, ...cast } = found;
  if (certain || (await confirm(`Was that a new cast of ${cast.spell}, which rolls Strain?`))) {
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
