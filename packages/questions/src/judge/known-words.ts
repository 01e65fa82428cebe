import { readFileSync } from 'node:fs';
import wordListPath from 'word-list';
import { fold } from './fold.ts';

/**
 * Sorted hashes take 1 MB, where a Set of the words takes over 10. About one unknown word in
 * 15,000 shares a hash with a known one, and so is not forgiven as a typo.
 */
let hashes: Uint32Array | undefined;

/** Whether this is an English word, or a word of the name of a country, big city or language. */
export function isKnownWord(word: string): boolean {
  hashes ??= loadHashes();
  const wanted = hash(word, 0, word.length);
  let [low, high] = [0, hashes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((hashes[middle] ?? 0) < wanted) low = middle + 1;
    else high = middle;
  }
  return hashes[low] === wanted;
}

function loadHashes(): Uint32Array {
  const lines = `${readFileSync(wordListPath, 'latin1')}\n${wellKnownNames().join('\n')}\n`;
  let count = 0;
  for (let at = lines.indexOf('\n'); at >= 0; at = lines.indexOf('\n', at + 1)) count++;

  let start = 0;
  const nextHash = () => {
    const [from, to] = [start, lines.indexOf('\n', start)];
    start = to + 1;
    return hash(lines, from, to);
  };
  return new Uint32Array(count).map(nextHash).sort();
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
function hash(text: string, from: number, to: number): number {
  let value = 0x811c9dc5;
  for (let at = from; at < to; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value >>> 0;
}
