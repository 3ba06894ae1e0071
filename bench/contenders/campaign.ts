import type { Command } from "@/lib/campaign/schema/commands";
import type { Joined } from "@/lib/protocol/seats";
import type { Created, Reply, Snapshot } from "@/lib/protocol/wire";
import { api } from "../http";
import { type Sitter, tap } from "./action";
import { casterAt, PARTY } from "./script";

export interface Player extends Sitter {
  characterId: string;
}

/** A campaign with its party. It is set up through the HTTP API, and played by server action, as taps are. */
export class Campaign {
  readonly players: Player[] = [];
  private step = 0;

  private constructor(
    readonly origin: string,
    readonly created: Created,
    readonly dm: Sitter,
    public version: number,
  ) {}

  /** With only its DM seated. */
  private static async open(origin: string, created: Created): Promise<Campaign> {
    const { version, view } = await api<Snapshot>(origin, `campaigns/${created.campaignId}`, created.token);
    return new Campaign(
      origin,
      created,
      { kind: "dm", token: created.token, seatId: view.seat?.id as string },
      version,
    );
  }

  static async import(origin: string, exported: object): Promise<Campaign> {
    return Campaign.open(origin, await api<Created>(origin, "campaigns/import", undefined, exported));
  }

  static async create(origin: string): Promise<Campaign> {
    const campaign = await Campaign.open(
      origin,
      await api<Created>(origin, "campaigns", undefined, { name: "Benchmark" }),
    );
    for (const character of PARTY) {
      const { token } = await api<Joined>(origin, "join", undefined, {
        code: campaign.created.joinCode,
        name: character.name,
      });
      const { seat } = (await campaign.command(token, { type: "addCharacter", character })).view;
      campaign.players.push({
        kind: "player",
        token,
        seatId: seat?.id as string,
        characterId: seat?.characterIds[0] as string,
      });
    }
    return campaign;
  }

  get<Answer>(path: string, token: string = this.created.token): Promise<Answer> {
    return api(this.origin, `campaigns/${this.created.campaignId}${path}`, token);
  }

  snapshot(token: string): Promise<Snapshot> {
    return this.get("", token);
  }

  /** By the HTTP route, for what is not timed. */
  async command(token: string, command: Command): Promise<Reply> {
    const reply = await api<Reply>(this.origin, `campaigns/${this.created.campaignId}/commands`, token, command);
    this.version = reply.version;
    return reply;
  }

  async tap(sitter: Sitter, command: Command): Promise<string> {
    const reply = await tap(this.origin, this.created.campaignId, sitter, command, this.version);
    this.version++;
    return reply;
  }

  restore(): Promise<string> {
    const characterIds = this.players.map(({ characterId }) => characterId);
    return this.tap(this.dm, { type: "adjustIncarnum", characterIds, by: 100 });
  }

  playNext(): Promise<string> {
    const caster = casterAt(this.step++);
    if (caster === null) return this.restore();
    const player = this.players[caster] as Player;
    return this.tap(player, { type: "cast", characterId: player.characterId, level: 3, spell: "Fireball" });
  }
}
