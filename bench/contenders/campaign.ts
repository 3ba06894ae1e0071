import type { Command } from "@/lib/campaign/schema/commands";
import type { Created, Joined, Reply, SeatKind, Snapshot } from "@/lib/protocol/wire";
import { api } from "../http";
import { casterAt, PARTY } from "./script";

export interface Player {
  token: string;
  characterId: string;
}

interface Move {
  seat: SeatKind;
  token: string;
  command: Command;
}

/** A campaign with its party, played through the HTTP API. */
export class Campaign {
  readonly players: Player[] = [];
  version = 0;
  private step = 0;

  constructor(
    readonly origin: string,
    readonly created: Created,
  ) {}

  static async create(origin: string): Promise<Campaign> {
    const campaign = new Campaign(origin, await api<Created>(origin, "campaigns", undefined, { name: "Benchmark" }));
    for (const character of PARTY) {
      const seat = { code: campaign.created.joinCode, name: character.name };
      const { token } = await api<Joined>(origin, "join", undefined, seat);
      const { view } = await campaign.command(token, { type: "addCharacter", character });
      campaign.players.push({ token, characterId: view.seat?.characterIds[0] as string });
    }
    return campaign;
  }

  get<Answer>(path: string, token: string = this.created.token): Promise<Answer> {
    return api(this.origin, `campaigns/${this.created.campaignId}${path}`, token);
  }

  snapshot(token: string): Promise<Snapshot> {
    return this.get("", token);
  }

  async command(token: string, command: Command): Promise<Reply> {
    const reply = await api<Reply>(this.origin, `campaigns/${this.created.campaignId}/commands`, token, command);
    this.version = reply.version;
    return reply;
  }

  restore(): Promise<Reply> {
    return this.command(this.created.token, this.restoration());
  }

  playNext(): Promise<Reply> {
    const { token, command } = this.nextMove();
    return this.command(token, command);
  }

  nextMove(): Move {
    const caster = casterAt(this.step++);
    if (caster === null) return { seat: "dm", token: this.created.token, command: this.restoration() };
    const { token, characterId } = this.players[caster] as Player;
    return { seat: "player", token, command: { type: "cast", characterId, level: 3, spell: "Fireball" } };
  }

  private restoration(): Command {
    return { type: "adjustIncarnum", characterIds: this.players.map(({ characterId }) => characterId), by: 100 };
  }
}
