/** By nearest rank, so the result is a value that was measured. */
export function percentile(values: number[], percent: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
  if (value === undefined) throw new Error("Nothing was measured.");
  return value;
}

export const median = (values: number[]): number => percentile(values, 50);
