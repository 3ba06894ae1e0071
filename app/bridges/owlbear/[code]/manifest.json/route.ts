import { Refusal } from "@/lib/refusal";
import { addressOf } from "@/lib/server/http/origins";
import { json } from "@/lib/server/http/responses";
import { route } from "@/lib/server/http/route";
import { openInvitation } from "@/lib/server/seats/invitations";
import project from "@/package.json";

/** An Owlbear Rodeo extension that is only the framed board. Owlbear resolves these paths against this origin. */
export const GET = route<{ code: string }>(async (request, { code }) => {
  const { campaign, invitation } = await openInvitation(code, addressOf(request.headers));
  if (invitation.kind !== "board") throw new Refusal("wrong_link", "This code is not the board's.", 404);
  const icon = "/bridges/owlbear/icon.svg";
  return json({
    name: "Incarnum",
    version: project.version,
    manifest_version: 1,
    description: "The party's souls, live from the Incarnum board.",
    icon,
    action: { title: "Incarnum", icon, popover: `/board/${campaign.state.links.board}?embed`, width: 360, height: 560 },
  });
});
