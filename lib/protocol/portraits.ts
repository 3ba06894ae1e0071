export const PORTRAIT_LIMITS = {
  bytes: 256 * 1024,
  /** A small file can unpack into a picture that a TV has no memory for. */
  pixelsAcross: 4096,
  /** Replaced pictures count too, since an undo can bring them back. */
  perCampaign: 500,
} as const;
