import { UnreadableFile } from '../refusals.ts';
import { lineFinder, type Line } from './lines.ts';

/** The keys under which an envelope holds its list. */
const LIST_KEY = /^"(results|questions|riddles|items|data)"$/i;
/** Enough for a list of saved replies, each an envelope round a list. */
const MAX_DEPTH = 3;

/**
 * The source of each item in a JSON list, envelope or JSON Lines file, with its line.
 * `JSON.parse` knows no lines, and would build all of a huge file before any limit could apply.
 */
export function* jsonItems(text: string): Generator<Line> {
  const lineAt = lineFinder(text);
  const broken = (at: number, cause: string) =>
    new UnreadableFile(`The JSON is broken at line ${lineFinder(text)(at)}: ${cause}.`);
  const find = (pattern: RegExp, from: number) => {
    pattern.lastIndex = from;
    return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
  };

  function stringEnd(start: number): number {
    let at = find(/["\\\r\n]/g, start + 1);
    while (text[at] === '\\') at = find(/["\\\r\n]/g, at + 2);
    if (text[at] !== '"') throw broken(start, 'a quotation mark is never closed');
    return at + 1;
  }

  /** Where the value ends and, if it is an envelope, where its list starts. */
  function measure(start: number): { end: number; list?: number } {
    if (text[start] === '"') return { end: stringEnd(start) };
    if (!'[{'.includes(text.charAt(start))) return { end: find(/[\s,\]}]/g, start + 1) };
    let list: number | undefined;
    let key = '';
    let depth = 0;
    for (let at = start; at < text.length; at = find(/["[\]{}]/g, at)) {
      if (text[at] === '"') {
        key = text.slice(at, (at = stringEnd(at)));
        continue;
      }
      if (text[at] === '[' && depth === 1 && LIST_KEY.test(key)) list ??= at;
      depth += '[{'.includes(text.charAt(at++)) ? 1 : -1;
      if (depth === 0) return { end: at, list };
    }
    throw broken(start, 'a bracket is never closed, so the file may have been cut short');
  }

  /** Yields the items up to the bracket that closes the list, and returns where that is. */
  function* values(from: number, depth: number): Generator<Line, number> {
    for (let at = find(/[^\s,]/g, from); at < text.length; at = find(/[^\s,]/g, at)) {
      if (text[at] === ']' && depth > 0) return at;
      if (text[at] === '[' && depth === 0) {
        at = (yield* values(at + 1, 1)) + 1;
        continue;
      }
      if (!/["[{\dtfn-]/.test(text.charAt(at))) throw broken(at, 'a question should start here');
      const { end, list } = measure(at);
      if (list && depth < MAX_DEPTH) yield* values(list + 1, depth + 1);
      else yield { line: lineAt(at), text: text.slice(at, end) };
      at = end;
    }
    if (depth === 0) return text.length;
    throw broken(
      text.trimEnd().length,
      'the list never closes, so the file may have been cut short',
    );
  }

  yield* values(0, 0);
}
