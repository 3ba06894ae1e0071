import { packRulings } from "./house-rules";
import { rulebookFor, SRD_CREDITS, WHOLE_GAME } from "./rulebook";
import { type Clause, SOURCE_NAMES } from "./section";
import { SETTING_CHOICES } from "./settings";

const INTRODUCTION = `# The rules

<!-- Written by \`npm run docs:rules\` from lib/rulebook. Edit the text there. -->

Incarnum and Corruption are other people's homebrew: the texts "Incarnum World", with its "Law of Incarnum", and "Corruption". Neither names its author. This page retells them in our words, as the app plays them. The app's rules page has the same text, cut down to what a campaign uses, and reworded by its [house rules](house-rules.md). Clauses are grouped by where they come from:

- **${SOURCE_NAMES.author}:** the homebrew's own text.
- **${SOURCE_NAMES.srd}:** the fifth edition's System Reference Documents.
- **${SOURCE_NAMES.ruling}:** this project's choice, where those are silent or unclear.`;

function settingsTable(): string {
  const rows = SETTING_CHOICES.map(({ key, label, options }) => {
    const [first, ...others] = options.map((option) => option.label);
    return `| ${label} | \`${key}\` | ${first} | ${others.join(", ")} |`;
  });
  return ["| Setting | Key | Default | Other choices |", "|---|---|---|---|", ...rows].join("\n");
}

/** A clause as a bullet, under its source's name unless the clause before it has the same source. */
function bullet({ source, text, setting }: Clause, index: number, clauses: Clause[]): string {
  const label = source === clauses[index - 1]?.source ? "" : `\n**${SOURCE_NAMES[source]}**\n\n`;
  return `${label}- ${text}${setting ? ` (Setting: \`${setting}\`.)` : ""}`;
}

/** The whole of docs/rules.md. */
export function rulesMarkdown(): string {
  const packs = { title: "Triggers and tables", clauses: packRulings(WHOLE_GAME.settings) };
  const sections = [...rulebookFor(WHOLE_GAME), packs].flatMap(({ title, clauses }) => [
    `## ${title}`,
    clauses.map(bullet).join("\n").trimStart(),
  ]);
  return `${[INTRODUCTION, "## Settings", settingsTable(), ...sections, "## Credits", ...SRD_CREDITS].join("\n\n")}\n`;
}
