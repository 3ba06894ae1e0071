import { asOwner, backupsOf } from "@/lib/server/computer/owned";
import { checkOrigin } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";

// Routes and not actions, because a backup is too large for an action. Only this computer's page uses them.

export const GET = route<{ name: string }>(({ headers }, { name }) =>
  asOwner(headers, async (computer) => {
    // Reading it also proves that the name is a backup's, and so is safe in a header.
    const bytes = await backupsOf(computer).read(name);
    const disposition = `attachment; filename="${name}"`;
    return new Response(bytes, {
      headers: { "content-type": "application/gzip", "content-disposition": disposition, "cache-control": "no-store" },
    });
  }),
);

export const PUT = route<{ name: string }>(({ headers, body }, { name }) =>
  asOwner(headers, async (computer) => {
    checkOrigin(headers);
    await backupsOf(computer).add(name, body ?? new Blob().stream());
    return json({}, 201);
  }),
);
