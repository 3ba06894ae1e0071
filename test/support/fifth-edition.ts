/** Words that a campaign playing only Corruption must never show. */
export const FIFTH_EDITION_WORDS =
  /\b(DM|5e|SRD|saves?|saving|long rest|short rest|hit di(c?e)|hit points?|HP|incarnum|strain|exhaustion|cantrips?|holy|possess\w*|whispers?|DC|d20|CON|edition)\b/i;
