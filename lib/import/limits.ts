/** The largest real character files are about 2 MB. */
export const MAX_IMPORT_BYTES = 16 * 1024 * 1024;

/** Bounds the work in a character file that is small in bytes but holds nothing but `{}`. */
export const MAX_CHARACTER_FILE_OBJECTS = 100_000;

export const MAX_SHEET_CHARACTERS = 4_000_000;
export const MAX_SHEET_ROWS = 2000;
/** Empty ones included: a spreadsheet also saves the rows that were only formatted. */
export const MAX_SHEET_LINES = 100_000;
export const MAX_SHEET_COLUMNS = 500;

/** A workbook's cells are held as a full grid, so one stray cell far from the rest costs all those between. */
export const MAX_WORKBOOK_CELLS = 4_000_000;
export const MAX_WORKBOOK_MERGES = 10_000;
export const MAX_WORKBOOK_TABS = 50;

export const MAX_WARNINGS = 200;
