import { decodeHTMLStrict } from 'entities/decode';
import { Unaskable } from '../refusals.ts';

// Only the tags that editors write are removed, so that "x<y and y>z" and "<html>" stay as text.
const tag = (names: string) =>
  new RegExp(String.raw`</?(?:${names})(?:\s[^<>=]*=[^<>]*)?\s?/?>`, 'gi');
const BLOCK = tag('br|div|p|li|ul|ol|tr|table|tbody|h[1-6]|hr|pre|blockquote');
const INLINE = tag('a|b|i|u|s|em|strong|span|font|sub|sup|code|small|big|mark|td|th|img');
const MEDIA = /<(img|svg|video|audio|object|iframe)\s/i;

/** The text that a browser would show. */
export function htmlToText(html: string): string {
  const bare = html
    .replace(/<sup>(?=[-−]?\d)/gi, '^')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(BLOCK, '\n')
    .replace(INLINE, '');
  return decodeHTMLStrict(bare)
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}

/** As `htmlToText`, for a part of a question that makes no sense without its picture. */
export function askableText(html: string): string {
  if (MEDIA.test(html)) throw new Unaskable('the game cannot show pictures or play sound');
  return htmlToText(html);
}

/** Stands for the missing words of a fill-the-gap question. */
export const GAP = '_____';
