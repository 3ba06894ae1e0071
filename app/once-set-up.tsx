import type { ReactNode } from "react";
import { Flame } from "@/components/art/flame";
import { setupFaults } from "@/lib/server/setup";

/** Stands in for every page of a hosted server until its set-up is finished. */
export async function OnceSetUp({ children }: { children: ReactNode }): Promise<ReactNode> {
  const faults = await setupFaults();
  if (faults.length === 0) return children;
  return (
    <main className="mx-auto grid min-h-dvh max-w-xl grid-cols-1 content-center gap-4 p-6">
      <Flame light={{ band: "extinguished", incarnum: null }} className="mx-auto w-20" />
      <h1 className="text-center font-serif text-3xl font-semibold">This server is not set up yet</h1>
      <p className="text-center text-mist">If you came to play, tell whoever runs it. If that is you:</p>
      <ul aria-label="What is missing" className="grid grid-cols-1 gap-3 wrap-anywhere">
        {faults.map(({ fault, fix }) => (
          <li key={fault} className="panel grid gap-1 p-3.5">
            <strong>{fault}</strong>
            <p className="text-mist">{fix}</p>
          </li>
        ))}
      </ul>
      <p className="text-center text-mist">
        On Vercel, connecting Supabase under the project’s Storage tab sets every variable. Redeploy after any change.
      </p>
    </main>
  );
}
