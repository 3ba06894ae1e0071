/** Next calls this as a server starts. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME !== "nodejs") return;
  const { host } = await import("@/lib/server/config");
  // A serverless instance starts for a request, and that request moves its own table's posts.
  if (host()) (await import("@/lib/server/discord/courier")).resumePosting();
}
