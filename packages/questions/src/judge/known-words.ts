import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';
import { fold } from './fold.ts';

const NEWLINE = 0x0a;

/**
 * Sorted hashes take 1 MB, far less than a Set of the words. About one unknown word in
 * 15,000 shares a hash with a known one, and so is not forgiven as a typo.
 */
let hashes: Uint32Array | undefined;

/** Whether this is an English word, or a word of the name of a country, big city or language. */
export function isKnownWord(word: string): boolean {
  hashes ??= loadHashes();
  const wanted = hash(Buffer.from(word));
  let [low, high] = [0, hashes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((hashes[middle] ?? 0) < wanted) low = middle + 1;
    else high = middle;
  }
  return hashes[low] === wanted;
}

/** Works on bytes, so as not to make 275,000 strings. */
function loadHashes(): Uint32Array {
  const names = Buffer.from(`\n${wellKnownNames().join('\n')}\n`);
  const lines = Buffer.concat([readFileSync(wordListPath), names]);
  const loaded = new Uint32Array(
    lines.reduce((count, byte) => count + Number(byte === NEWLINE), 0),
  );
  for (let index = 0, start = 0; index < loaded.length; index++) {
    const end = lines.indexOf(NEWLINE, start);
    loaded[index] = hash(lines, start, end);
    start = end + 1;
  }
  return loaded.sort();
}

/** The word list has few names, but Node's own locale data has these. */
function wellKnownNames(): string[] {
  const letters = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const names = (['region', 'language'] as const).flatMap((type) => {
    const english = new Intl.DisplayNames('en', { type, fallback: 'none' });
    return codes.flatMap((code) => english.of(code) ?? []);
  });
  return fold([...names, ...Intl.supportedValuesOf('timeZone')].join(' ')).split(/[^a-z]+/);
}

/** FNV-1a. */
function hash(bytes: Buffer, from = 0, to = bytes.length): number {
  let value = 0x811c9dc5;
  for (let at = from; at < to; at++) value = Math.imul(value ^ (bytes[at] ?? 0), 0x01000193);
  return value >>> 0;
}
