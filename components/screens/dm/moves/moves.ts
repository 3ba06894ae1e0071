import {
  BatteryLow,
  Bed,
  BookOpen,
  Cable,
  ChartSpline,
  ChevronsUp,
  CircleHelp,
  Dice5,
  Ear,
  Flag,
  Flame,
  HeartCrack,
  House,
  Library,
  type LucideIcon,
  MoonStar,
  QrCode,
  Quote,
  Search,
  Settings,
  Skull,
  Swords,
  Tent,
  Tv,
  UserPlus,
  Users,
} from "lucide-react";
import { useRouter } from "next/navigation";
import { useCampaign, useSeatPath } from "@/components/live/campaign";
import { useNightlyCopy } from "@/components/screens/dm/copies";
import { type PanelWindow, usePanel } from "@/components/screens/dm/panel";
import { isOn } from "@/lib/rules/pack/features";
import { savesCarriedOver } from "./saves-owed";

/** Something the DM can do. The buttons, the menu, the keys, the palette and Help all read these lists. */
export interface Move {
  label: string;
  /** What it is for, to someone who has never met the label. */
  about: string;
  key?: string;
  Icon: LucideIcon;
  run(): unknown;
}

export interface Moves {
  /** What happens to the party. */
  play: Move[];
  /** The header's buttons. */
  atHand: Move[];
  help: Move;
  /** The rest, in groups. */
  menu: Move[][];
}

export function everyMove({ play, atHand, help, menu }: Moves): Move[] {
  return [...play, ...atHand, help, ...menu.flat()];
}

export function useMoves(): Moves {
  const { view, settings, terms, send } = useCampaign();
  const { party, souls, open } = usePanel();
  const router = useRouter();
  const home = useSeatPath();
  const saveCopy = useNightlyCopy();
  const opens = (
    label: string,
    key: string | undefined,
    Icon: LucideIcon,
    window: PanelWindow,
    about: string,
  ): Move => ({
    label,
    about,
    key,
    Icon,
    run: () => open(window),
  });
  const goesTo = (label: string, Icon: LucideIcon, path: string, about: string): Move => ({
    label,
    about,
    Icon,
    run: () => router.push(path),
  });

  const shortRest: Move = {
    label: view.shortRest ? "End short rest" : "Short rest",
    about: "Players may spend Hit Dice on Incarnum until you end it",
    key: "S",
    Icon: Tent,
    run: () => send({ type: view.shortRest ? "endShortRest" : "startShortRest" }),
  };
  const dayQuestion = {
    title: `Begin day ${view.day + 1}?`,
    body: `Nobody rests.${settings.systems.includes("incarnum") && isOn("vileFoe", view.rules) ? " Vile Foes force their saves afresh." : ""} ${savesCarriedOver(view) ?? ""}`,
    action: "New day",
  };
  const newDay: Move = {
    label: "New day",
    about: "A day passes in the story, and nobody rests",
    key: "N",
    Icon: MoonStar,
    run: () => send({ type: "newDay" }, { ask: dayQuestion }),
  };
  const night: Move =
    view.night?.to === null
      ? {
          label: "End the night",
          about: "Closes tonight’s session and writes its recap. No time passes in the story",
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
          about: "Marks the start of tonight’s session, for its recap",
          Icon: Flag,
          run: async () => (await send({ type: "startNight" })) && view.night && open({ name: "previously" }),
        };

  const incarnum = [
    opens("Narrative loss", "L", HeartCrack, { name: "loss" }, "Drains Incarnum for a horror in the story"),
    isOn("vileFoe", view.rules) &&
      opens(
        "Vile Foe",
        "V",
        Skull,
        { name: "vileFoe" },
        "The party meets something vile, and each player rolls a save",
      ),
    opens("Assault", "A", Swords, { name: "assault" }, "An evil creature’s attack drains a soul"),
    isOn("darkWhispers", view.rules) && opens("Whisper", "W", Ear, { name: "whisper" }, "Tempts one player, in secret"),
    opens("Exhaustion", "E", BatteryLow, { name: "exhaustion" }, "Gives or lifts levels of Exhaustion"),
    opens("Restore", "G", Flame, { name: "restore" }, "Gives Incarnum back, on your word alone"),
    shortRest,
  ].filter((move) => move !== false);
  const corruption = opens(
    "Corruption",
    "C",
    Dice5,
    { name: "corruption" },
    "Marks Corruption, which lowers Integrity",
  );
  const level = opens("Level the party", undefined, ChevronsUp, { name: "level" }, "Everyone at once");
  return {
    play: [
      ...(settings.systems.includes("incarnum") ? incarnum : []),
      opens(terms.longRest, "R", Bed, { name: "longRest" }, "The characters sleep and recover"),
      newDay,
      opens("Narrate", "T", Quote, { name: "narrate" }, "Puts a line of yours before the whole table"),
      ...(settings.systems.includes("corruption") ? [corruption] : []),
    ],
    atHand: [
      ...(party.length > 0 || view.night ? [night] : []),
      opens("TV board", "B", Tv, { name: "board" }, "The party’s screen, for a TV or a stream"),
      opens("Prepare", "P", Library, { name: "prepare" }, "What you ready before the night"),
    ],
    help: opens("Help", "?", CircleHelp, { name: "help" }, "How a night goes, and what each button does"),
    menu: [
      [
        opens("Invite", "I", QrCode, { name: "invite" }, "Links for the players, the TV and you"),
        opens("Add character", undefined, UserPlus, { name: "add" }, "An NPC, or a player with no phone"),
        ...(souls.length > 0 ? [level] : []),
        opens("Seats", undefined, Users, { name: "seats" }, "Who is let in, and on which devices"),
      ],
      [
        goesTo("Chronicle", ChartSpline, `${home}/chronicle`, "Charts, recaps and the whole log"),
        goesTo("Rules", BookOpen, `${home}/rules`, "Read them, or make house rules"),
        opens("Bridges", undefined, Cable, { name: "bridges" }, "Discord, Foundry and other apps"),
        opens("Settings", undefined, Settings, { name: "settings" }, "Name, edition, dice and exports"),
      ],
      [
        opens("Commands", "/", Search, { name: "palette" }, "Find anything by name, with Ctrl K"),
        goesTo("Front page", House, "/", "Your campaigns, or a new one"),
      ],
    ],
  };
}
