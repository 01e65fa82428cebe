/** Latin capitals that Unicode does not split into a base letter and an accent. */
const BASE_LETTERS: Record<string, string> = {
  Æ: 'AE',
  Ð: 'D',
  Đ: 'D',
  Ə: 'E',
  Ħ: 'H',
  Ł: 'L',
  Ŋ: 'NG',
  Ø: 'O',
  Œ: 'OE',
  ẞ: 'SS',
  Ŧ: 'T',
  Þ: 'TH',
};

/** Accents, invisible marks and apostrophes, none of which splits a word. */
const SILENT = /[\p{Mark}\p{Format}'‘’`ʻʼ·]/gu;

const fold = (text: string) =>
  text
    .replace(/[´™®©]/g, '')
    .normalize('NFKD')
    .toUpperCase()
    .replace(SILENT, '')
    .replace(/[^ -~]/g, (letter) => BASE_LETTERS[letter] ?? letter);

/** The words of a cipher entry or a guess, in the capitals A to Z. */
export const cipherWords = (text: string): string[] => fold(text).match(/[A-Z]+/g) ?? [];

/** Why the text cannot be shown as the numbers 1 to 26, if it cannot. */
export function uncodable(text: string): string | undefined {
  if (/\p{Number}/u.test(text)) return 'digits cannot be coded as A to Z';
  const foreign = /(?![A-Z])\p{Letter}/u.exec(fold(text));
  if (foreign) return `the letter ${foreign[0]} cannot be coded as A to Z`;
  return cipherWords(text).length === 0 ? 'there are no letters to code' : undefined;
}
