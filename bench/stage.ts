import { startBoardgame } from "./contenders/boardgame";
import type { Contender } from "./contenders/contender";
import { emptyAction } from "./contenders/empty-action";
import { startFloor } from "./contenders/floor";
import { type Incarnum, STORES, startIncarnum } from "./contenders/incarnum";
import { repeat, several } from "./interleave";

const WARM_UP = { tables: 4, actions: 250 };

/** Starts each server when a measure first asks for it, and warms it up: all of them run on a JIT compiler. */
export class Stage {
  private readonly started = new Map<string, Promise<Contender>>();

  async ours(nodeOptions?: string): Promise<Incarnum[]> {
    const env = nodeOptions ? { NODE_OPTIONS: nodeOptions } : undefined;
    const servers: Incarnum[] = [];
    for (const store of STORES)
      servers.push(await this.once(`${store} ${nodeOptions}`, () => startIncarnum(store, env)));
    return servers;
  }

  /** Separate servers with a small host's heap, so that a request that needs more fails the run. */
  withSmallHeap(): Promise<Incarnum[]> {
    return this.ours("--max-old-space-size=512");
  }

  /** Separate servers, so that the probe slows no other measure. */
  probed(): Promise<Incarnum[]> {
    return this.ours(`--import=${new URL("./contenders/timeline-probe.js", import.meta.url)}`);
  }

  /** Ours come first, in the order of STORES, and boardgame.io next. */
  async all(): Promise<Contender[]> {
    const ours = await this.ours();
    const peers = [await this.once("boardgame", startBoardgame), await this.once("floor", startFloor)];
    return [...ours, ...peers, emptyAction((ours[0] as Incarnum).server.url)];
  }

  async close(): Promise<void> {
    for (const contender of this.started.values()) await (await contender).stop();
  }

  private once<Started extends Contender>(key: string, start: () => Promise<Started>): Promise<Started> {
    if (!this.started.has(key)) this.started.set(key, start().then(warmUp));
    return this.started.get(key) as Promise<Started>;
  }
}

async function warmUp(contender: Contender): Promise<Contender> {
  const tables = await several(WARM_UP.tables, contender.openTable);
  await Promise.all(tables.map((table) => repeat(WARM_UP.actions, table.act)));
  for (const table of tables) table.close();
  return contender;
}
