// Kept out of the schema files, so that a phone can import these without loading zod.

/** The Realtime event that repeats the version a few seconds after a table's last change, as a Change with no patch. */
export const ECHO_EVENT = "echo";

/** Names the epoch that a command was made in. In any other, it is refused. */
export const EPOCH_HEADER = "Incarnum-Epoch";

/** Holds the passphrase, percent-encoded, on a server that asks for one to start or import a campaign. */
export const PASSPHRASE_HEADER = "Incarnum-Passphrase";
