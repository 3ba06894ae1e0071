const BEYOND_SHEET = /^(?:https?:\/\/)?(?:[\w-]+\.)?(?:dndbeyond\.com|ddb\.ac)\/\S*?characters?\/(\d{1,12})\b\S*$/i;

/** Where D&D Beyond keeps the file of the character whose link this is, or null for any other text. */
export function beyondFileUrl(text: string): string | null {
  const id = BEYOND_SHEET.exec(text.trim().slice(0, 500))?.[1];
  return id ? `https://character-service.dndbeyond.com/character/v5/character/${id}` : null;
}
