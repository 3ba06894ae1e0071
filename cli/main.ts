import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import nextEnv from "@next/env";
import { COMMAND, DOWNLOAD, INSTALLED, LAUNCHER_DIR, PACKAGE_ROOT } from "../supabase/local/package-root";
import { codeOf, messageOf, Problem } from "../supabase/local/problem";
import { holdFreshBuild } from "./launcher/build";
import { readSettings } from "./settings";

const HELP = `Usage: incarnum [command] [options]

Commands
  start                 Run a table (the default)
  recover [campaign]    Print a new DM recovery link, from the running server
  restore [backup]      List the backups, or go back to one ("latest" is the newest)
  doctor                Check the database and Realtime, and name the fix for each fault
  migrate               Apply the migrations to a Supabase project's database (POSTGRES_URL)
  dev                   In a checkout: run with hot reload
  build                 In a checkout: build now, rather than at the next start

Options
  --port <number>       Port to serve on (PORT; default 3000)
  --host <address>      Address to listen on (HOST; default all of them)
  --data <folder>       Where the embedded database lives (INCARNUM_DATA)
  --public-url <url>    Address of your tunnel or proxy (INCARNUM_PUBLIC_URL)
  --no-open             Do not open a browser at the start
  -y, --yes             Restore without asking first
  -h, --help            Show this
  -v, --version         Show the version

To keep the data on a Postgres server, set INCARNUM_DATABASE_URL. To use a Supabase
project, set SUPABASE_URL, SUPABASE_SECRET_KEY and SUPABASE_PUBLISHABLE_KEY.
Settings are also read from .env.local and .env.`;

const SEE_HELP = `"${COMMAND} --help" lists the commands and options.`;

function notACommand(words: string): Problem {
  // npm keeps an option that comes with no "--" before it, and passes on only its value.
  const viaNpm = process.env.npm_lifecycle_event && !INSTALLED;
  const hint = viaNpm
    ? ' If npm has swallowed an option, as it does in PowerShell, run "node bin/incarnum.js" in place of "npm start --".'
    : "";
  return new Problem(`"${words}" is not a command. ${SEE_HELP}${hint}`);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string" },
      host: { type: "string" },
      data: { type: "string" },
      "public-url": { type: "string" },
      "no-open": { type: "boolean" },
      yes: { type: "boolean", short: "y" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")).version);

  const [command = "start", ...words] = positionals;
  const subject = words.join(" ") || undefined;
  if (subject && command !== "recover" && command !== "restore") {
    throw notACommand(`${command} ${subject}`);
  }
  if (INSTALLED && (command === "dev" || command === "build")) {
    throw new Problem(`"${command}" works only in a checkout of the source.`);
  }
  if (command === "build") {
    (await holdFreshBuild())();
    // Only after the build, so that one which fails leaves the database as the running deployment knows it.
    return (await import("./commands/migrate")).migrateAfterBuild(process.env);
  }

  nextEnv.loadEnvConfig(LAUNCHER_DIR, command === "dev");
  if (command === "migrate") return (await import("./commands/migrate")).migrate(process.env);
  const settings = readSettings(values, process.env);
  const attended = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  switch (command) {
    case "start":
    case "dev": {
      const elsewhere = process.env.CI || process.env.SSH_CONNECTION;
      const openBrowser = command === "start" && (attended || DOWNLOAD) && !elsewhere && !values["no-open"];
      if (DOWNLOAD) {
        const portWasGiven = Boolean(values.port ?? process.env.PORT);
        return (await import("./commands/double-click")).doubleClick(settings, { openBrowser, portWasGiven });
      }
      return (await import("./commands/serve")).serve(settings, { dev: command === "dev", openBrowser });
    }
    case "recover":
      return (await import("./commands/recover")).recover(settings, subject);
    case "restore":
      return (await import("./commands/restore")).restore(settings, subject, !values.yes);
    case "doctor":
      await (await import("./commands/doctor")).doctor(settings);
      // The Realtime client leaves a ten-second timer behind it.
      return void process.stdout.write("", () => process.exit());
    default:
      throw notACommand(command);
  }
}

try {
  await main();
} catch (error) {
  if (codeOf(error)?.startsWith("ERR_PARSE_ARGS")) console.error(`${messageOf(error).split(/\.\s/)[0]}. ${SEE_HELP}`);
  else if (error instanceof Problem) console.error(error.message);
  else console.error(DOWNLOAD ? `${messageOf(error)}\nIf this happens again, unzip the download afresh.` : error);
  process.exit(1);
}
