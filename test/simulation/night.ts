import { json } from "node:stream/consumers";
import { dequal } from "dequal";
import { LOG_WINDOW } from "@/lib/live/replica";
import { visit } from "@/lib/server/access";
import { createCampaign, deleteCampaign } from "@/lib/server/campaigns/campaigns";
import { logPage, snapshot } from "@/lib/server/reads/reads";
import { join } from "@/lib/server/seats/seating";
import { exportCampaign } from "@/lib/server/transfer/export";
import { randomSettings } from "../support/arbitraries";
import type { TestBackend } from "../support/backend";
import { lostPoints } from "../support/books";
import { Cluster } from "./cluster";
import { History } from "./history";
import { Screen } from "./screen";
import type { Weather } from "./weather";

const PLAYERS = ["Ana", "Bo", "Cy"];
const COMMANDS_BETWEEN_LULLS = 125;

/** Plays until `commands` have been tapped. Now and then the faults stop, and every screen must come level. */
export async function playNight(backend: TestBackend, weather: Weather, commands: number) {
  const history = new History();
  const dm = await createCampaign({ name: "Simulated", settings: randomSettings(weather.random) }, { address: "here" });
  const cluster = new Cluster(backend, weather);
  try {
    const screens = [new Screen("DM", dm, weather, cluster, history)];
    for (const name of [...PLAYERS, "Board"]) {
      const seat = await join({ code: name === "Board" ? dm.boardCode : dm.joinCode, name }, { address: "here" });
      screens.push(new Screen(name, seat, weather, cluster, history));
    }
    for (const screen of screens) await screen.load();

    while (history.taps.length < commands) {
      const until = Math.min(commands, history.taps.length + COMMANDS_BETWEEN_LULLS);
      await storm(weather, screens, () => history.taps.length >= until);
      await lull(weather, cluster, screens, history);
    }

    const { ledger, characters } = await json(exportCampaign(await visit(dm)));
    // A commit's answer can die with its instance, and then only the ledger knows whose it was.
    for (const screen of screens.slice(0, -1)) await screen.findOwnEntries();
    history.audit(ledger);
    for (const what of lostPoints(ledger, characters)) history.wrong("lostPoint", what);
    return { ledger, taps: history.taps, wrongs: history.wrongs, seen: history.seen };
  } finally {
    cluster.close();
    await deleteCampaign(dm);
    await backend.sql("truncate realtime.sent");
  }
}

async function storm(weather: Weather, screens: Screen[], over: () => boolean): Promise<void> {
  const { clock, random } = weather;
  async function step(): Promise<void> {
    const screen = random.chance(0.2) ? screens[0] : random.pick(screens);
    if (!screen.awake) return;
    if (weather.strikes("sleep")) screen.sleep(random.chance(0.2) ? 60_000 : random.int(500, 8000));
    else if (!screen.cut && weather.strikes("outage")) screen.loseWifi();
    else if (!screen.cut && weather.strikes("reload")) await screen.load();
    else if (random.chance(0.05)) screen.check();
    else if (screen.name !== "Board") screen.tap();
  }
  weather.calm = false;
  while (!over()) {
    let stepped = false;
    // Some in the same instant, as when a party answers a save.
    clock.after(random.chance(0.2) ? 0 : random.int(1, 400), () => step().then(() => (stepped = true)));
    await clock.runUntil(() => stepped);
  }
}

/** One poll on a working network must be enough. */
async function lull(weather: Weather, cluster: Cluster, screens: Screen[], history: History): Promise<void> {
  weather.calm = true;
  await cluster.broadcast();
  await weather.clock.runUntil();
  while (screens.filter((screen) => screen.decide()).length > 0) await weather.clock.runUntil();
  for (const screen of screens) screen.check();
  await weather.clock.runUntil();

  for (const { name, caller, state, waiting, logFrom } of screens) {
    const found = await visit(caller);
    const { version, view, entries, reach } = state;
    if (waiting.length > 0) history.wrong("swallowed", `${name}'s ${waiting[0].command.type} never ended`);
    const truth = JSON.parse(JSON.stringify(snapshot(found)));
    if (!dequal([version, view, reach], [truth.version, truth.view, "ok"])) {
      history.wrong("diverged", `${name}'s view at ${version}`);
    }
    const from = Math.max(logFrom, found.version - LOG_WINDOW);
    const log = (await logPage(found, from, LOG_WINDOW)).entries.filter(({ events }) => events.length > 0);
    const held = entries.filter((entry) => entry.version > from);
    const odd = [...log, ...held].findIndex((_, index) => !dequal(log[index], held[index]));
    if (odd >= 0) history.wrong("diverged", `${name}'s log at ${version}: ${JSON.stringify([held[odd], log[odd]])}`);
  }
}
