import { createInterface } from "node:readline";
import { Problem } from "../../supabase/local/problem";

/** Asks at the terminal, or reads the answer that was piped in. Anything but a yes is a no. */
export async function askYesOrNo(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt: `\n${question} [y/N] ` });
  lines.prompt();
  const { value: answer, done } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (done || !process.stdin.isTTY) console.log();
  if (done && !process.stdin.isTTY) throw new Problem("No answer came, so nothing was changed. Add --yes to go ahead.");
  return /^y(es)?$/i.test(answer?.trim() ?? "");
}
