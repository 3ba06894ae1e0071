/** The largest real character files are about 2 MB. */
export const MAX_IMPORT_BYTES = 16 * 1024 * 1024;

/** Real files nest about a dozen levels deep. */
export const MAX_JSON_DEPTH = 64;

/** Entries in any one list of a character file: items, effects, modifiers or spells. */
export const MAX_LIST_LENGTH = 5000;

export const MAX_SHEET_CHARACTERS = 4_000_000;
export const MAX_SHEET_ROWS = 2000;
export const MAX_SHEET_COLUMNS = 500;

export const MAX_WARNINGS = 200;
