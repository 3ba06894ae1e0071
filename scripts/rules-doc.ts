import { writeFileSync } from "node:fs";
import { rulesMarkdown } from "@/lib/rulebook/markdown";

writeFileSync(new URL("../docs/rules.md", import.meta.url), rulesMarkdown());
