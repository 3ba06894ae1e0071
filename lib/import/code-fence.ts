/** Text copied from a chat comes between backticks. Their lines stay, so that line numbers hold. */
export function withoutCodeFence(text: string): string {
  return text.trimStart().startsWith("```") ? text.replace(/^[ \t]*```\w*|```[ \t]*$/gm, "") : text;
}
