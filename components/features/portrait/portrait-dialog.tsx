import { type ReactNode, useState } from "react";
import Cropper, { type Area } from "react-easy-crop";
import { Portrait } from "@/components/art/portrait";
import { useCampaign } from "@/components/live/campaign";
import { Action } from "@/components/ui/action";
import { Button } from "@/components/ui/button";
import { Hint, Warning } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { FileDrop } from "@/components/ui/file-drop";
import type { OwnCharacter } from "@/lib/campaign/schema/view";
import { callApi, unwrap } from "@/lib/live/transport";
import type { Reply } from "@/lib/protocol/wire";
import { cropPicture, openPicture, STORED } from "./picture";

const MOST_ZOOM = 6;
const UPLOAD_MS = 20_000;

interface Chosen {
  canvas: HTMLCanvasElement;
  url: string;
}

function Crop({ chosen, save, back }: { chosen: Chosen; save(area: Area): unknown; back(): void }): ReactNode {
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area | null>(null);
  return (
    <>
      <div className="relative h-[min(22rem,45dvh)] overflow-hidden rounded-xl bg-night">
        <Cropper
          image={chosen.url}
          aspect={STORED.width / STORED.height}
          crop={crop}
          zoom={zoom}
          maxZoom={MOST_ZOOM}
          showGrid={false}
          classes={{ cropAreaClassName: "arch" }}
          cropperProps={{ role: "application", "aria-label": "The part to keep. Arrow keys move it." }}
          onCropChange={setCrop}
          onZoomChange={setZoom}
          onCropAreaChange={(_, pixels) => setArea(pixels)}
        />
      </div>
      <label className="flex min-h-11 items-center gap-3 text-mist">
        Zoom
        <input
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.05}
          value={zoom}
          className="h-11 grow"
          onChange={({ target }) => setZoom(target.valueAsNumber)}
        />
      </label>
      <div className="grid grid-cols-2 gap-2">
        <Action variant="primary" whyNot={!area && "The picture is still opening."} run={() => area && save(area)}>
          Use this picture
        </Action>
        <Button onClick={back}>Choose another</Button>
      </div>
    </>
  );
}

export function PortraitDialog({ character, onClose }: { character: OwnCharacter; onClose(): void }): ReactNode {
  const { pass, connection, send } = useCampaign();
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const [problem, setProblem] = useState("");

  function attempt(work: () => Promise<void>): Promise<void> {
    setProblem("");
    return work().catch((error: Error) => setProblem(error.message));
  }

  async function choose(file: File): Promise<void> {
    const canvas = await openPicture(file);
    setChosen({ canvas, url: canvas.toDataURL("image/jpeg", 0.9) });
  }

  async function save({ canvas }: Chosen, area: Area): Promise<void> {
    const upload = { method: "PUT", body: await cropPicture(canvas, area), signal: AbortSignal.timeout(UPLOAD_MS) };
    await unwrap(callApi<Reply>(pass, `/characters/${character.id}/portrait`, upload));
    await connection.sync.check();
    onClose();
  }

  return (
    <Dialog title={`A portrait of ${character.name}`} onClose={onClose}>
      {chosen ? (
        <Crop chosen={chosen} save={(area) => attempt(() => save(chosen, area))} back={() => setChosen(null)} />
      ) : (
        <>
          <Portrait character={character} className="mx-auto w-36" />
          <FileDrop label="Choose a photo or a picture" onFiles={([file]) => file && attempt(() => choose(file))} />
          <Hint>Whoever sees {character.name} sees it too, on the board and on a stream.</Hint>
          {character.portrait && (
            <Action variant="ghost" run={() => send({ type: "setPortrait", characterId: character.id, hash: null })}>
              Remove the portrait
            </Action>
          )}
        </>
      )}
      {problem && <Warning>{problem}</Warning>}
    </Dialog>
  );
}
