// Who may do what, as the manual tells it. It shares no code with the server, and knows nothing of how seats are stored.

export class SeatModel {
  /** `{ code, kind, live, characterId }`, for every link that there has ever been. */
  links = [];
  /** `{ role, seated, plays, asks, onlyAsks }`, for every device that has ever got in. */
  devices = [];
  characters = [];
  open = true;
  regathering = false;

  seated(role) {
    return this.devices.filter((device) => device.seated && (!role || device.role === role));
  }

  admits({ kind, live, characterId }, claim) {
    if (kind === "join") return live && (this.open || (this.regathering && !!claim));
    return live && (kind === "recovery" || this.characters.includes(characterId));
  }

  enter(link, claim, device) {
    const role = link.kind === "recovery" ? "dm" : "player";
    const onlyAsks = link.kind === "join" && !this.open;
    this.devices.push(Object.assign(device, { role, seated: true, plays: [], asks: claim, onlyAsks }));
    if (link.kind !== "personal") return;
    link.live = false;
    this.give([link.characterId], device);
  }

  mayAdd(device) {
    return device.seated && (this.open || !device.onlyAsks || device.plays.length > 0);
  }

  give(characterIds, device) {
    for (const old of this.seated("player").filter((other) => other !== device && other.plays.length > 0)) {
      old.plays = old.plays.filter((id) => !characterIds.includes(id));
      old.seated = old.plays.length > 0;
    }
    device.plays = [...new Set([...device.plays, ...characterIds])];
    device.asks = undefined;
  }

  approve(device, withOthers) {
    const players = this.seated("player");
    const old = players.find(({ plays }) => plays.includes(device.asks));
    const others = withOthers && old ? old.plays.filter((id) => players.every(({ asks }) => asks !== id)) : [];
    const moved = [device.asks, ...others];
    if (old && old !== device) for (const id of moved) this.end("personal", id);
    this.give(moved, device);
  }

  deny(device) {
    device.asks = undefined;
    device.seated = device.plays.length > 0;
  }

  remove(device) {
    device.seated = false;
    for (const id of device.plays) this.end("personal", id);
    if (device.role === "dm") this.end("recovery");
  }

  setJoins(open, regather) {
    if (this.open && !open) this.signOutOnlookers();
    Object.assign(this, { open, regathering: regather && !open });
  }

  end(kind, characterId) {
    for (const link of this.links) if (link.kind === kind && link.characterId === characterId) link.live = false;
    if (kind === "join") this.signOutOnlookers();
  }

  /** Play goes back, so later characters go. Who was let in or shut out does not. */
  restore(characters) {
    this.characters = [...characters];
    for (const device of this.devices) {
      device.plays = device.plays.filter((id) => characters.includes(id));
      if (!characters.includes(device.asks)) device.asks = undefined;
    }
  }

  private signOutOnlookers() {
    for (const device of this.seated("player")) device.seated = device.plays.length > 0;
  }
}
