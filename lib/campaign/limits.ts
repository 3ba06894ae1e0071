/** Every cap on what a campaign holds. Text is counted in UTF-16 units. */
export const LIMITS = {
  name: 80,
  line: 500,
  prose: 4000,
  notes: 20_000,
  characters: 100,
  seats: 100,
  favourites: 500,
  spells: 1000,
  encounters: 200,
  presets: 200,
  creatures: 200,
  drains: 10,
  scenes: 200,
  cues: 40,
  foes: 30,
  /** Of the library in a pack, as JSON, so that the pack fits in one command. */
  packLibrary: 150_000,
  promptsEach: 20,
  mutations: 30,
  nights: 365,
  /** Of one entry as JSON, so that it fits a 4 MB part of an import. Formats 1 and 2 had no such limit. */
  entryBytes: 3_800_000,
  /** Later entries that an undo or an amendment plays again. */
  replay: 2000,
} as const;

export const SLOT_KEYS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "pact"] as const;
/** Classes give at most four slots of a level, and nine can be counted. */
export const MAX_EXTRA_SLOTS = 5;

/** The parts of a library that a pack may carry. */
export const PACK_SHELVES = ["spells", "creatures", "scenes"] as const;
