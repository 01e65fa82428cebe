import { askableText } from '../text/html.ts';

const ESCAPE = /\\([\\~=#{}:n])/g;
const MARKUP = /^\s*\[(html|moodle|plain|markdown)\]/;

/** The text at the same length with its escapes blanked, in which to look for GIFT's own signs. */
export const maskEscapes = (text: string) => text.replace(ESCAPE, '__');

export const markupOf = (text: string) => MARKUP.exec(text)?.[1];

/** The text that Moodle would show. Its own markup tag overrules the question's. */
export function giftText(source: string, questionMarkup?: string): string {
  const text = source
    .replace(MARKUP, '')
    .replaceAll('\n', ' ')
    .replace(ESCAPE, (_, sign: string) => (sign === 'n' ? '\n' : sign));
  return (markupOf(source) ?? questionMarkup) === 'plain' ? text.trim() : askableText(text);
}
