import { setTimeout as sleep } from "node:timers/promises";

/** Lets one server finish its housekeeping before the next is timed. */
const PAUSE_MS = 4;

/** Samples each subject once a round, starting with a different one each time, so that noise falls on all alike. */
export async function interleave<Subject, Sample>(
  subjects: Subject[],
  rounds: number,
  sample: (subject: Subject) => Promise<Sample>,
): Promise<Sample[][]> {
  const runs = subjects.map((subject) => ({ subject, samples: [] as Sample[] }));
  for (let round = 0; round < rounds; round++) {
    const first = round % runs.length;
    for (const { subject, samples } of [...runs.slice(first), ...runs.slice(0, first)]) {
      await sleep(PAUSE_MS);
      samples.push(await sample(subject));
    }
  }
  return runs.map(({ samples }) => samples);
}

export async function repeat(times: number, work: () => Promise<unknown>): Promise<void> {
  for (let done = 0; done < times; done++) await work();
}

export async function several<Item>(count: number, make: () => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  while (items.length < count) items.push(await make());
  return items;
}
