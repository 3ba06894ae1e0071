// A demo is told by its id, so that a list of ids is enough to sweep demos away, and an imported copy is a real campaign.
// Every other campaign's UUID is of version 4. Version 8 is the one that the standard leaves for an application's own use.
const VERSION_AT = 14;

export function isDemo(campaignId: string): boolean {
  return campaignId[VERSION_AT] === "8";
}

export function asDemoId(uuid: string): string {
  return `${uuid.slice(0, VERSION_AT)}8${uuid.slice(VERSION_AT + 1)}`;
}
