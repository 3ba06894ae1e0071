import {
  BatteryLow,
  Bed,
  Cable,
  Dice5,
  Ear,
  Flag,
  Flame,
  HeartCrack,
  Library,
  type LucideIcon,
  MoonStar,
  QrCode,
  Quote,
  Settings,
  Skull,
  Swords,
  Tent,
  Tv,
  UserPlus,
  Users,
} from "lucide-react";
import { useCampaign } from "@/components/live/campaign";
import { useNightlyCopy } from "@/components/screens/dm/copies";
import { usePanel, type Window } from "@/components/screens/dm/panel";
import { savesCarriedOver } from "./saves-owed";

/** Something the DM can do. The buttons, the keys and the palette all read these lists. */
export interface Move {
  label: string;
  key?: string;
  Icon: LucideIcon;
  run(): unknown;
}

export function useMoves(): { play: Move[]; manage: Move[] } {
  const { view, settings, terms, send } = useCampaign();
  const { open } = usePanel();
  const saveCopy = useNightlyCopy();
  const opens = (label: string, key: string | undefined, Icon: LucideIcon, window: Window): Move => ({
    label,
    key,
    Icon,
    run: () => open(window),
  });

  const shortRest: Move = {
    label: view.shortRest ? "End short rest" : "Short rest",
    key: "S",
    Icon: Tent,
    run: () => send({ type: view.shortRest ? "endShortRest" : "startShortRest" }),
  };
  const dayQuestion = {
    title: `Begin day ${view.day + 1}?`,
    body: `Nobody rests.${settings.systems.includes("incarnum") ? " Vile Foes force their saves afresh." : ""} ${savesCarriedOver(view) ?? ""}`,
    action: "New day",
  };
  const newDay: Move = {
    label: "New day",
    key: "N",
    Icon: MoonStar,
    run: () => send({ type: "newDay" }, { ask: dayQuestion }),
  };
  const night: Move =
    view.night?.to === null
      ? {
          label: "End the night",
          Icon: Flag,
          async run() {
            const ended = await send({ type: "endNight" });
            if (!ended) return;
            open({ name: "recap" });
            saveCopy(ended.version);
          },
        }
      : {
          label: "Start the night",
          Icon: Flag,
          run: async () => (await send({ type: "startNight" })) && view.night && open({ name: "previously" }),
        };

  const incarnum = [
    opens("Narrative loss", "L", HeartCrack, { name: "loss" }),
    opens("Vile Foe", "V", Skull, { name: "vileFoe" }),
    opens("Assault", "A", Swords, { name: "assault" }),
    opens("Whisper", "W", Ear, { name: "whisper" }),
    opens("Exhaustion", "E", BatteryLow, { name: "exhaustion" }),
    opens("Restore", "G", Flame, { name: "restore" }),
    shortRest,
  ];
  return {
    play: [
      ...(settings.systems.includes("incarnum") ? incarnum : []),
      opens(terms.longRest, "R", Bed, { name: "longRest" }),
      newDay,
      opens("Narrate", "T", Quote, { name: "narrate" }),
      ...(settings.systems.includes("corruption") ? [opens("Corruption", "C", Dice5, { name: "corruption" })] : []),
    ],
    manage: [
      night,
      opens("Invite", "I", QrCode, { name: "invite" }),
      opens("Board", "B", Tv, { name: "board" }),
      opens("Add character", undefined, UserPlus, { name: "add" }),
      opens("Prepare", "P", Library, { name: "prepare" }),
      opens("Seats", undefined, Users, { name: "seats" }),
      opens("Bridges", undefined, Cable, { name: "bridges" }),
      opens("Settings", undefined, Settings, { name: "settings" }),
    ],
  };
}
