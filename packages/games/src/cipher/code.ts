import { CIPHER_VOWELS, cipherWords, uncodable, type CipherView } from '@drawbridge/contract';

const BEFORE_A = 'A'.charCodeAt(0) - 1;

export const lettersOf = (text: string) => cipherWords(text).join('');

export function encode(text: string, easy: boolean): CipherView['code'] {
  const shown = easy ? CIPHER_VOWELS : [];
  return cipherWords(text).map((word) =>
    Array.from(
      word,
      (letter) => shown.find((vowel) => vowel === letter) ?? letter.charCodeAt(0) - BEFORE_A,
    ),
  );
}

/** A digit or a letter of another script is not punctuation, so it makes a guess wrong. */
export function spells(typed: string, word: string): boolean {
  return !uncodable(typed) && lettersOf(typed) === lettersOf(word);
}
