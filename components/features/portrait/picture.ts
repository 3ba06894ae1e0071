import type { Area } from "react-easy-crop";

/** The portrait's window is five wide to six high. This is sharp on the largest that a 1080p board draws. */
export const STORED = { width: 500, height: 600 };

const MOST_FILE_BYTES = 40 * 2 ** 20;
const WORKING_PIXELS_ACROSS = 2000;
const AIMED_BYTES = 64 * 1024;
const QUALITIES = [0.86, 0.74, 0.6, 0.45];

/** What shows through where a picture is transparent. */
const GROUND = "#1b2140";

function canvasOf(source: CanvasImageSource, from: Area, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = GROUND;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, from.x, from.y, from.width, from.height, 0, 0, width, height);
  return canvas;
}

function whyUnreadable({ name, type, size }: File): string {
  if (size === 0) return `“${name}” is empty.`;
  if (/hei[cf]/i.test(`${type} ${name.split(".").at(-1)}`)) {
    return `“${name}” is a HEIC photo, which this browser cannot open. Save it as a JPEG, or add it from the phone that took it.`;
  }
  if (type === "image/svg+xml") return `“${name}” is an SVG drawing. Save it as a PNG first.`;
  if (type.startsWith("image/")) return `“${name}” is damaged, or a kind of picture that this browser cannot open.`;
  return `“${name}” is not a picture. Choose a photo, or a PNG, JPEG or WebP file.`;
}

/** A chosen file, the right way up and small enough to drag about on a phone. Throws why, if it is no picture. */
export async function openPicture(file: File): Promise<HTMLCanvasElement> {
  if (file.size > MOST_FILE_BYTES) throw new Error(`“${file.name}” is over ${MOST_FILE_BYTES / 2 ** 20} MB.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(whyUnreadable(file));
  });
  const { width, height } = bitmap;
  const scale = Math.min(1, WORKING_PIXELS_ACROSS / Math.max(width, height));
  const canvas = canvasOf(bitmap, { x: 0, y: 0, width, height }, Math.ceil(width * scale), Math.ceil(height * scale));
  bitmap.close();
  return canvas;
}

/** The cropped part as a JPEG, which every browser can write. Drawing it afresh also drops where a photo was taken. */
export async function cropPicture(picture: HTMLCanvasElement, area: Area): Promise<Blob> {
  const canvas = canvasOf(picture, area, STORED.width, STORED.height);
  let jpeg: Blob | null = null;
  for (const quality of QUALITIES) {
    jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
    if (jpeg && jpeg.size <= AIMED_BYTES) break;
  }
  if (!jpeg) throw new Error("This browser could not save the picture.");
  return jpeg;
}
