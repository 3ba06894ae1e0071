/** Text copied from a chat comes between backticks. Their lines stay, so that line numbers hold. */
export function withoutCodeFence(text: string): string {
  return text.trimStart().startsWith("```") ? text.replace(/^[ \t]*```\w*|```[ \t]*$/gm, "") : text;
}

/** JSON copied from a page can bring a line along above it, such as a comment or a browser's "Pretty-print". */
export function withoutLineAboveJson(text: string): string {
  return text.replace(/^[^{["\n]{1,80}\n(?=\s*(\[\s*)?\{\s*")/, "\n");
}
