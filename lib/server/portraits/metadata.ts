import "server-only";
import { jpeg, PicscrubError, removeMetadataSync } from "picscrub";

const START_OF_SCAN = 0xffda;
const END_OF_IMAGE = Buffer.from([0xff, 0xd9]);

/** A phone may put a second picture, with metadata of its own, after the end of the first. */
function firstPictureOf(bytes: Uint8Array): Uint8Array {
  const scan = jpeg.parseSegments(bytes).find(({ marker }) => marker === START_OF_SCAN);
  const end = scan ? Buffer.from(bytes).indexOf(END_OF_IMAGE, scan.offset) : -1;
  return end < 0 ? bytes : bytes.subarray(0, end + END_OF_IMAGE.length);
}

/** A PNG, JPEG or WebP with only its pixels, its colours and which way is up. Null if it is too damaged to clean. */
export function withoutMetadata(bytes: Uint8Array): Buffer<ArrayBuffer> | null {
  try {
    const { data, format } = removeMetadataSync(bytes, { preserveOrientation: true, preserveColorProfile: true });
    return Buffer.from(format === "jpeg" ? firstPictureOf(data) : data);
  } catch (error) {
    if (error instanceof PicscrubError) return null;
    throw error;
  }
}
