/** What a rule did: the new values, and the facts that explain them. */
export interface Outcome<State, Event> {
  state: State;
  events: Event[];
}

/** Runs rules one after another, each on the values that the last one left. */
export function inOrder<State, Event>(
  start: State,
  ...steps: ((state: State) => Outcome<State, Event>)[]
): Outcome<State, Event> {
  const outcome: Outcome<State, Event> = { state: start, events: [] };
  for (const step of steps) {
    const next = step(outcome.state);
    outcome.state = next.state;
    outcome.events.push(...next.events);
  }
  return outcome;
}
