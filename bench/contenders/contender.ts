/** Milliseconds from sending an action. */
export interface Timing {
  /** Until the last of the table's screens held it. */
  shown: number;
  /** Until that was so and the database had committed it. */
  stored: number;
}

/** A DM, six players and a board, each with a socket of its own. */
export interface Table {
  /** Plays the next action of the script. */
  act(): Promise<Timing>;
  close(): void;
}

export interface Contender {
  name: string;
  openTable(): Promise<Table>;
  stop(): Promise<void>;
}
