import type { Command } from "@/lib/campaign/schema/commands";
import type { EntryView } from "@/lib/campaign/schema/view";
import type { Failure, Reply, Result } from "@/lib/protocol/wire";
import { Outbox, type SentDraft, type Tap, type TapResult } from "./outbox";
import type { Store, Surroundings } from "./surroundings";
import { Sync, type SyncState } from "./sync";
import { type CommandAction, httpTransport, type Pass } from "./transport";

interface Options {
  pass: Pass;
  /** Starts as `stateFrom` gives it. */
  state: Store<SyncState>;
  taps: Store<Tap[]>;
  surroundings: Surroundings;
  /** Without one, commands go by the HTTP route. */
  action?: CommandAction;
  /** For a refusal that no form waits for, as after a reload. */
  onRefused(failure: Failure): void;
  onSent?(draft: SentDraft): void;
  /** For a tap that was discarded too late. */
  onCounted(command: Command): void;
}

export interface Live {
  state: Store<SyncState>;
  sync: Sync;
  outbox: Outbox;
  /** One tap. It settles when the tap has ended, and `state` then shows its result. */
  attempt(command: Command, draft?: SentDraft): Promise<Result<Reply>>;
}

/** One screen's copy of a campaign, and its queue of taps. `follow` keeps it up to date. */
export function connectLive({ pass, state, taps, surroundings, action, ...listeners }: Options): Live {
  const transport = httpTransport(pass, surroundings, action);

  async function deliver({ command, key, epoch }: Tap): Promise<TapResult> {
    const { version, view } = state.get();
    const result = await transport.send(command, key, { epoch, version, seatId: view.seat?.id ?? "" });
    if (!result.ok) return result;
    sync.take(result.value);
    return { ok: true, value: result.value.entry };
  }

  async function close({ key }: Tap): Promise<Result<EntryView | undefined>> {
    const result = await transport.discard(key);
    if (!result.ok) return result;
    const { counted } = result.value;
    if (counted) sync.take(counted);
    return { ok: true, value: counted?.entry };
  }
  const outbox = new Outbox({
    store: taps,
    surroundings,
    epoch: () => state.get().epoch,
    deliver,
    close,
    ...listeners,
  });

  function set(next: SyncState): void {
    state.set(next);
    // The log can run ahead of the view, and a form must not clear before its result shows.
    outbox.recognise(next.entries.filter(({ key, version }) => key && version <= next.version));
  }
  const sync = new Sync({ get: state.get, set }, transport);

  async function attempt(command: Command, draft?: SentDraft): Promise<Result<Reply>> {
    const outcome = await outbox.send(command, draft);
    const { version, view } = state.get();
    return outcome.ok ? { ok: true, value: { version, view, entry: outcome.value } } : outcome;
  }
  return { state, sync, outbox, attempt };
}
