import { normalise } from './fold.ts';

type View = (text: string) => string;

const composed: View = (text) => text.normalize('NFC').trim();
const evenlySpaced: View = (text) => normalise(text).replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
const lowerCase: View = (text) => evenlySpaced(text).toLowerCase();
// "1 2" stays apart from "12".
const unspaced: View = (text) => lowerCase(text).replace(/(?<!\d) | (?!\d)/g, '');

/** Ever looser views of a text. None drops punctuation, which may be the whole answer. */
const VIEWS = [(text: string) => text, composed, evenlySpaced, lowerCase, unspaced];

/** The verdict of the strictest view in which the text is a listed one, if there is such a view. */
export function literalVerdict(
  right: readonly string[],
  wrong: readonly string[],
  typed: string,
): boolean | undefined {
  for (const view of VIEWS) {
    const seen = view(typed);
    const isTyped = (text: string) => view(text) === seen;
    if (wrong.some(isTyped)) return false;
    if (right.some(isTyped)) return true;
  }
  return undefined;
}
