import { renderUnicodeCompact } from "uqr";
import type { Settings } from "../settings";

export function banner(settings: Settings, local: string, lan: string | null): string {
  const { source, publicUrl } = settings;
  const data = source.kind === "embedded" ? source.dataDir : `${source.kind} at ${new URL(source.url).host}`;
  const shared = publicUrl ?? lan;
  const lines = [
    "Incarnum is ready.",
    "",
    `  This computer  ${local}`,
    ...(lan ? [`  Same network   ${lan}`] : []),
    ...(publicUrl ? [`  Anywhere       ${publicUrl}`] : []),
    `  Data           ${data}`,
    "",
    shared ? renderUnicodeCompact(shared, { border: 2 }) : "Only this computer can reach it.",
    "",
    "Press Ctrl+C to stop.",
  ];
  return `\n${lines.join("\n")}`;
}
