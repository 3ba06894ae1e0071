import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";

type Time = [file: string, ms: number];

const SHOWN = 10;

/** A runner that crashed has left no report. */
const read = (report: string) => (existsSync(report) ? JSON.parse(readFileSync(report, "utf8")) : {});

function vitestTimes({ testResults = [] }): Time[] {
  return testResults.map(({ name, startTime, endTime }) => [relative(".", name), endTime - startTime]);
}

function timeOfSuite({ specs, suites = [] }): number {
  const results = specs.flatMap(({ tests }) => tests).flatMap((test) => test.results);
  return [...results.map(({ duration }) => duration), ...suites.map(timeOfSuite)].reduce((sum, ms) => sum + ms, 0);
}

function playwrightTimes({ suites = [] }): Time[] {
  return suites.map((suite) => [`e2e/${suite.file}`, timeOfSuite(suite)]);
}

/** The files whose tests took longest, from the two runners' JSON reports. */
export function listSlowest(vitestReport: string, playwrightReport: string): string {
  const times = [...vitestTimes(read(vitestReport)), ...playwrightTimes(read(playwrightReport))];
  const slowest = times.sort(([, a], [, b]) => b - a).slice(0, SHOWN);
  const lines = slowest.map(([file, ms]) => `${(ms / 1000).toFixed(0).padStart(5)} s  ${file}`);
  return ["The slowest files:", ...lines].join("\n");
}
