/** Calls the app's HTTP API, as a POST if there is a body, and throws on a refusal. */
export async function api<Reply>(origin: string, path: string, token?: string, body?: object): Promise<Reply> {
  const response = await fetch(`${origin}/api/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${response.status} from ${path}: ${await response.text()}`);
  return response.json();
}
