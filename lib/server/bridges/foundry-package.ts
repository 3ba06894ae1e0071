import "server-only";
import { strToU8, zipSync } from "fflate";
import project from "@/package.json";

/** The module's manifest, for a Foundry that reaches this server at `origin`. */
export function foundryManifest(origin: string): object {
  return {
    id: "incarnum",
    title: "Incarnum",
    description: "Rolls Strain in Incarnum when a spell is cast, passes on the party's rests, and shows the board.",
    // With the time of the build, since a checkout or a deployment is upgraded between numbered releases too.
    version: `${project.version}.${process.env.INCARNUM_BUILT ?? 0}`,
    compatibility: { minimum: "12", verified: "14" },
    relationships: { systems: [{ id: "dnd5e", type: "system", compatibility: { minimum: "4.0.0" } }] },
    esmodules: ["incarnum.js"],
    manifest: `${origin}/bridges/foundry/module.json`,
    download: `${origin}/bridges/foundry/incarnum.zip`,
    flags: { incarnum: { origin } },
  };
}

export function foundryZip(origin: string): Uint8Array<ArrayBuffer> {
  return zipSync({
    "module.json": strToU8(JSON.stringify(foundryManifest(origin), null, 2)),
    // next.config.js bundles integrations/foundry into this as the app is built.
    "incarnum.js": strToU8(process.env.INCARNUM_FOUNDRY_MODULE ?? ""),
  }) as Uint8Array<ArrayBuffer>;
}
