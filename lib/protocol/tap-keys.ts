const TAP_KEY = /^(incarnum-tap:[\w-]+):(\d{1,9})$/;

/** The idempotency key of a screen's tap. Unlike any other key, it is used up by a refusal. */
export function makeTapKey(screen: string, number: number): string {
  return `incarnum-tap:${screen}:${number}`;
}

export function parseTapKey(key: string): { screen: string; number: number } | null {
  const [, screen, number] = TAP_KEY.exec(key) ?? [];
  return screen ? { screen, number: Number(number) } : null;
}
