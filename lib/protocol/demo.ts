// A demo is recognised by its id, so old demos can be deleted without loading them, and an imported copy is a real
// campaign. Every other campaign's UUID is of version 4. The standard leaves version 8 for an application's own use.
const VERSION_AT = 14;

export function isDemo(campaignId: string): boolean {
  return campaignId[VERSION_AT] === "8";
}

export function asDemoId(uuid: string): string {
  return `${uuid.slice(0, VERSION_AT)}8${uuid.slice(VERSION_AT + 1)}`;
}
