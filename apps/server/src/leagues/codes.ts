import { randomInt } from 'node:crypto';

/** No vowels, so that no word is spelt, and nothing that looks like another: 0 O, 1 I L, 5 S… */
const ALPHABET = 'CDFHJKMNPQRTVWXY34679';
/** 21 to this power is about 800,000 million. */
const LENGTH = 9;

export function newCode(): string {
  const characters = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]);
  return tidyCode(characters.join(''));
}

/** A code as it is stored and shown, such as `CDF-3HJ-K7M`, however it was typed. */
export function tidyCode(typed: string): string {
  const characters = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  return characters.match(/.{1,3}/gu)?.join('-') ?? '';
}
