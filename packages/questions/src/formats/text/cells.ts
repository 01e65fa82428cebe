// How text is kept inside a CSV cell, and got out again.

/** Apostrophes are matched too, so that text which already looks guarded gains one more. */
const FORMULA = /^['\s]*[=+\-@＝＋－＠]|^'*[\t\r]/;

const NEGATIVE_NUMBER = /^-\d+(?:[.,]\d+)?$/;

/** A spreadsheet shows a cell that starts with an apostrophe, and never runs it. */
export const guardFormula = (cell: string) =>
  FORMULA.test(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell;

export const unguardFormula = (cell: string) =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

export const joinList = (items: string[]) =>
  items.map((item) => item.replace(/[\\|]/g, '\\$&')).join('|');

/** A backslash before anything but a bar or a backslash stands for itself. A formula stays whole. */
export function splitList(cell: string): string[] {
  const items: string[] = [];
  let start = 0;
  for (const { 0: token, index } of cell.matchAll(/\\[\\|]|\\\(.{1,200}?\\\)|\||$/g)) {
    if (token.length > 1) continue;
    const item = cell.slice(start, index).trim();
    if (item) items.push(item.replace(/\\([\\|])|(\\\(.{1,200}?\\\))/g, '$1$2'));
    start = index + 1;
  }
  return items;
}
