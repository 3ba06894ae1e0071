import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { INSTALLED, PACKAGE_ROOT } from "../supabase/local/package-root";
import { codeOf, messageOf, Problem } from "../supabase/local/problem";
import { holdFreshBuild } from "./launcher/build";
import { loadEnvFiles, readSettings } from "./settings";

const HELP = `Usage: incarnum [command] [options]

Commands
  start                 Run a table (the default)
  recover [campaign]    Print a new DM recovery link, from the running server
  restore [backup]      List the backups, or go back to one ("latest" is the newest)
  doctor                Check the database and Realtime, and name the fix for each fault
  dev                   In a checkout: run with hot reload
  build                 In a checkout: build now, rather than at the next start

Options
  --port <number>       Port to serve on (PORT; default 3000)
  --host <address>      Address to listen on (HOST; default all of them)
  --data <folder>       Where the embedded database lives (INCARNUM_DATA)
  --public-url <url>    Address of your tunnel or proxy (INCARNUM_PUBLIC_URL)
  -h, --help            Show this
  -v, --version         Show the version

To keep the data on a Postgres server, set INCARNUM_DATABASE_URL. To use a Supabase
project, set SUPABASE_URL, SUPABASE_SECRET_KEY and SUPABASE_PUBLISHABLE_KEY.
Settings are also read from .env.local and .env.`;

const SEE_HELP = '"incarnum --help" lists the commands and options.';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string" },
      host: { type: "string" },
      data: { type: "string" },
      "public-url": { type: "string" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")).version);

  const [command = "start", ...words] = positionals;
  const subject = words.join(" ") || undefined;
  if (subject && command !== "recover" && command !== "restore") {
    throw new Problem(`"${command} ${subject}" is not a command. ${SEE_HELP}`);
  }
  if (INSTALLED && (command === "dev" || command === "build")) {
    throw new Problem(`"${command}" works only in a checkout of the source.`);
  }
  if (command === "build") return (await holdFreshBuild())();

  loadEnvFiles(INSTALLED ? process.cwd() : PACKAGE_ROOT, process.env);
  const settings = readSettings(values, process.env);
  switch (command) {
    case "start":
    case "dev":
      return (await import("./commands/serve")).serve(settings, command === "dev");
    case "recover":
      return (await import("./commands/recover")).recover(settings, subject);
    case "restore":
      return (await import("./commands/restore")).restore(settings, subject);
    case "doctor":
      await (await import("./commands/doctor")).doctor(settings);
      // The Realtime client leaves a ten-second timer behind it.
      return void process.stdout.write("", () => process.exit());
    default:
      throw new Problem(`"${command}" is not a command. ${SEE_HELP}`);
  }
}

try {
  await main();
} catch (error) {
  if (codeOf(error)?.startsWith("ERR_PARSE_ARGS")) console.error(`${messageOf(error).split(/\.\s/)[0]}. ${SEE_HELP}`);
  else console.error(error instanceof Problem ? error.message : error);
  process.exit(1);
}
