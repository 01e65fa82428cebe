/** Text copied from a chat or a Markdown page comes between ``` lines. Line numbers are kept. */
export function withoutFence(text: string): string {
  const opening = /^(\s*)```\w*/;
  return opening.test(text) ? text.replace(opening, '$1').trimEnd().replace(/```$/, '') : text;
}
