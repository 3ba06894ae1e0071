import fc from "fast-check";
import { expect, test } from "vitest";
import { entriesOf, splitExport } from "./export-split";

const tricky = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.constantFrom('"ledger":[', "\\", "]},", { ledger: [1, 2] }));

test("splitting any file loses nothing, however it is laid out and wherever its ledger stands", async () => {
  const inputs = [tricky, fc.array(tricky, { maxLength: 12 }), tricky, fc.nat(2), fc.nat(60)];
  const whole = fc.asyncProperty(...inputs, async (first, ledger, last, indent, runBytes) => {
    const text = JSON.stringify({ first, ledger, last }, null, indent);
    const { rest, runs } = await splitExport(new TextEncoder().encode(text), runBytes);
    expect(rest).toEqual({ ...JSON.parse(text), ledger: [] });
    expect(runs.flatMap(entriesOf)).toEqual(JSON.parse(text).ledger);
    expect(runs.at(-1).upTo).toBe(ledger.length);
    expect(runs.filter((run) => run.bytes.length > runBytes && entriesOf(run).length > 1)).toEqual([]);
  });
  await fc.assert(whole, { seed: 1, numRuns: 300 });
});
