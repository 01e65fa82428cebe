import { DIGITS } from './digits.ts';

/** Symbols that carry meaning become the words that they are read as. */
const SPOKEN: [RegExp, string][] = [
  [/(?<=^|[ (=:])-(?=[$£€]?\.?\d)|^- (?=\d)|^-(?=[a-z]\b|[a-z]+\()/g, ' minus '],
  // Blood groups and grades, such as "AB-".
  [/(?<=\b[a-z]{1,2})-$/g, ' minus '],
  [/(?<=^|[ (])#(?=\d)|^\+(?=\d)|(?<=[a-z])\^(?=\d)/g, ' '],
  [/\+/g, ' plus '],
  [/[#♯]/g, ' sharp '],
  [/♭/g, ' flat '],
  [/&/g, ' and '],
  [/[*×]/g, ' times '],
  [/=/g, ' equals '],
  [/%|\bper cent\b/g, ' percent '],
  [/°/g, ' degrees '],
];

const DOTTED_INITIALS = /\b[a-z](?:\.[a-z]\b)+/g;
const CURRENCY_FIRST = new RegExp(String.raw`(\p{Sc}) ?(${DIGITS}(?: [mb]illion)?)`, 'gu');
const PIECE = new RegExp(
  String.raw`\d{3}0s\b|(?:${DIGITS})(?:(?:st|nd|rd|th)\b)?|\p{L}[\p{L}\p{M}]*|[\p{Sm}\p{Sc}^]`,
  'gu',
);

/** Cuts folded text into words, numbers and symbols, and drops its punctuation. */
export function split(folded: string): string[] {
  let text = folded.replace(DOTTED_INITIALS, (initials) => initials.replaceAll('.', ''));
  // Elsewhere, a dash or a slash only joins words.
  if (/[=^]/.test(text)) text = text.replaceAll('-', ' minus ').replace(/\/(?!\d)/g, '÷');
  for (const [symbol, word] of SPOKEN) text = text.replace(symbol, word);
  return text.replace(CURRENCY_FIRST, ' $2 $1 ').match(PIECE) ?? [];
}
