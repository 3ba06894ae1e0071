const KB = 1024;
const MB = 1024 * KB;

export const BODY_LIMITS = {
  command: 512 * KB,
  /** Under the 4.5 MB at which Vercel cuts a request off. */
  importPart: 4 * MB,
  wholeImport: 128 * MB,
} as const;

/** For a file that is sent in parts. */
export const MAX_IMPORT_FILE = 480 * MB;
/** Of which characters, prompts and the other records, which are held in memory together. */
export const MAX_IMPORT_RECORDS = 64 * MB;
/** For whatever is parsed in one go. A ledger is not. */
export const MAX_JSON_VALUES = 16_000_000;
export const MAX_LEDGER_ENTRIES = 500_000;
export const LOG_PAGE = 500;
export const MAX_LOG_PAGE = 1000;
/** How much of the log a screen starts with. */
export const LOG_TAIL = 60;
export const MAX_VERSION = 2 ** 31 - 1;

/** Real files nest about a dozen levels deep. */
export const MAX_JSON_DEPTH = 64;

/** The longest forecast. */
export const MAX_DAYS = 30;
