/** Owlbear tints an action's icon, so it is one shape on nothing. */
const FLAME =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#fff" d="M12 1c1 5 7 8 7 14a7 7.5 0 0 1-14 0c0-3 1.5-5 3.5-6.5.2 2 1 3 2 3.5C10 8 10.5 4 12 1Z"/></svg>';

export function GET(): Response {
  return new Response(FLAME, { headers: { "content-type": "image/svg+xml" } });
}
