import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STARTER_BANK } from '../testing/castle-player.js';

/** Writes copies.json: numbered copies of the starter questions, which the bots can still answer. */
export function writeCopies(folder, size) {
  const originals = STARTER_BANK.filter(({ prompt }) => prompt);
  const copies = Array.from({ length: size }, (_, number) => {
    const original = originals[number % originals.length];
    return { ...original, prompt: `${original.prompt} #${number}` };
  });
  writeFileSync(join(folder, 'copies.json'), JSON.stringify(copies));
}
