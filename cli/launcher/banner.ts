import { renderUnicodeCompact } from "uqr";
import { describeSource, type Settings } from "../settings";
import { type OwnerKeys, ownerAddress } from "./owner";

/** Only a passphrase that Incarnum made is printed. One that the operator chose stays out of the logs. */
function passphraseLine({ madePassphrase }: OwnerKeys): string {
  if (process.env.INCARNUM_PASSPHRASE?.trim()) return "the one in INCARNUM_PASSPHRASE";
  if (process.env.INCARNUM_OPEN === "1") return "none: anyone may start a campaign (INCARNUM_OPEN)";
  return `${madePassphrase}  (to start a campaign from another device)`;
}

export function banner(settings: Settings, local: string, lan: string | null, owner: OwnerKeys): string {
  const { source, publicUrl } = settings;
  const shared = publicUrl ?? lan;
  const lines = [
    "Incarnum is ready.",
    "",
    `  This computer  ${local}`,
    ...(lan ? [`  Same network   ${lan}`] : []),
    ...(publicUrl ? [`  Anywhere       ${publicUrl}`] : []),
    `  Data           ${describeSource(source)}`,
    "",
    `  For you alone  ${ownerAddress(local, owner)}`,
    `  Passphrase     ${passphraseLine(owner)}`,
    "",
    shared ? renderUnicodeCompact(shared, { border: 2 }) : "Only this computer can reach it.",
    "",
    "Press Ctrl+C to stop.",
  ];
  return `\n${lines.join("\n")}`;
}
