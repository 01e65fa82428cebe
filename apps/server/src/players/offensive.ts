// The library finds the words, through leetspeak, look-alike letters and repeats. It is made for
// sentences, so this file adds the ways in which names are written, and spares real ones.
import {
  assignIncrementingIds,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from 'obscenity';
import { ADDED_PATTERNS, ENDINGS, LEAD_INS, PART_OF_NAMES, REAL_NAMES } from './offensive-words.ts';

const { blacklistedTerms, whitelistedTerms } = englishDataset.build();

const matcher = new RegExpMatcher({
  ...englishRecommendedTransformers,
  whitelistedTerms,
  blacklistedTerms: assignIncrementingIds([
    ...blacklistedTerms.map(({ pattern }) => pattern),
    ...ADDED_PATTERNS.map(parseRawPattern),
  ]),
});

/** Where "BigBad99" has no space but is read as if it had. */
const SEAMS = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d+\b)|(?<=\b\d+)(?=\p{L})/gu;
/** Characters that stand alone, as in "b a d" and "b.a.d". */
const SPELT_OUT = /(?<![\p{L}\d])[\p{L}\d$@!](?:[^\p{L}\d]+[\p{L}\d$@!](?![\p{L}\d]))+/gu;

export function isOffensive(name: string): boolean {
  return readingsOf(name).some((text) =>
    matcher
      .getAllMatches(text)
      .some(({ startIndex, endIndex }) => counts(text, startIndex, endIndex + 1)),
  );
}

function readingsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').replace(/_/g, ' ');
  const inWords = plain.replace(SEAMS, ' ').toLowerCase();
  return [
    plain,
    inWords,
    inWords.replace(LEAD_INS, '$& ').replace(ENDINGS, ' $&'),
    plain.replace(SPELT_OUT, (letters) => letters.replace(/[^\p{L}\d$@!]/gu, '')),
    plain.replace(/(?<=\S)[.+~-](?=\S)/g, ''),
  ].map((text) => text.toLowerCase());
}

function counts(text: string, start: number, end: number): boolean {
  const found = text.slice(start, end);
  // Read as leetspeak, a plain number can be rude.
  if (!/\p{L}/u.test(found)) return false;

  const before = /\p{L}*$/u.exec(text.slice(0, start))?.[0] ?? '';
  const after = /^\p{L}*/u.exec(text.slice(end))?.[0] ?? '';
  if (REAL_NAMES.test(before + found + after)) return false;

  // Greek and Cyrillic letters are read as the Latin ones that they look like, often by chance.
  const mayBeChance = PART_OF_NAMES.test(found) || !/[a-z]/.test(found);
  return !mayBeChance || (before === '' && /^[sz]?$/.test(after));
}
