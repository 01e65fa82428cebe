import { DIFFICULTIES, type Kind, type Wanted } from '@drawbridge/contract';
import type { Bank } from './bank.ts';
import { nextInLap, type Lap } from './lap.ts';
import type { StoredQuestion } from './shelf.ts';

/** More than one game gets through, and enough stored sums to replace the generator. */
const PER_POOL = 60;
const CIPHER_CATEGORIES = 5;

interface Chance {
  int: (min: number, max: number) => number;
  shuffle: <Item>(items: readonly Item[]) => Item[];
}

/** A small bank of the given kinds, picked from a large one, in order of id. */
export function sampleBank(bank: Bank, kinds: readonly Kind[], chance: Chance): StoredQuestion[] {
  const sample: StoredQuestion[] = [];
  for (const wanted of kinds.flatMap((kind) => poolsToSample(bank, kind, chance))) {
    const pool = bank.pool(wanted);
    let lap: Lap | undefined;
    for (let taken = 0; pool && taken < Math.min(PER_POOL, pool.size); taken++) {
      const next = nextInLap(pool, lap, chance.int);
      sample.push(next.question);
      lap = next.lap;
    }
  }
  return sample.sort((a, b) => a.id - b.id);
}

function poolsToSample(bank: Bank, kind: Kind, chance: Chance): Wanted[] {
  if (kind !== 'cipher') return DIFFICULTIES.map((difficulty) => ({ kind, difficulty }));

  return chance
    .shuffle(bank.cipherCategories())
    .slice(0, CIPHER_CATEGORIES)
    .map(({ name }) => ({ kind, category: name }));
}
