/** Names and ids come from files: a control character in one must not reach the terminal as a command. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}
