import { createHmac, randomBytes, randomInt } from 'node:crypto';

/** All that is stored of a session's randomness. */
export interface RandomState {
  seed: string;
  /** Given to every player of one puzzle, so that their `shared` streams agree. */
  sharedSeed?: string;
  counters: Record<string, number>;
}

export interface Stream {
  /** A whole number from `min` to `max`, both included. */
  int: (min: number, max: number) => number;
  chance: (probability: number) => boolean;
  pick: <Item>(items: readonly Item[]) => Item;
  shuffle: <Item>(items: readonly Item[]) => Item[];
  /** 256 bits, in hex. */
  token: () => string;
}

export interface Random {
  shared: (name: string) => Stream;
  /** A stream that no other session has, whatever the mode. */
  own: (name: string) => Stream;
  /** How many turns of this name the session has taken before, for dealing in a fixed order. */
  turn: (name: string) => number;
}

/**
 * Each value is a keyed hash of a stream's name and counter, so values already seen predict
 * nothing, and drawing from one stream never shifts another. `used` gives the state to store.
 */
export function openRandom(stored: RandomState): Random & { used: () => RandomState } {
  const counters = { ...stored.counters };

  function turn(name: string): number {
    const counter = counters[name] ?? 0;
    counters[name] = counter + 1;
    return counter;
  }

  function stream(seed: string, name: string): Stream {
    const hash = () =>
      createHmac('sha256', seed)
        .update(`${name}:${turn(name)}`)
        .digest();
    // With 48 bits, the bias over a game's small ranges is far below anything measurable.
    return streamOver(() => hash().readUIntBE(0, 6) / 2 ** 48, hash);
  }

  return {
    turn,
    shared: (name) => stream(stored.sharedSeed ?? stored.seed, name),
    own: (name) => stream(stored.seed, name),
    used: () => ({ ...stored, counters: { ...counters } }),
  };
}

/** For many draws that nobody will repeat, which a hash each would make slow. */
export function unseededRandom(): Random {
  const stream = streamOver(
    () => randomInt(2 ** 47) / 2 ** 47,
    () => randomBytes(32),
  );
  const { turn } = openRandom({ seed: '', counters: {} });
  return { turn, shared: () => stream, own: () => stream };
}

function streamOver(fraction: () => number, nextBytes: () => Buffer): Stream {
  const int = (min: number, max: number) => min + Math.floor(fraction() * (max - min + 1));

  return {
    int,
    chance: (probability) => fraction() < probability,
    pick: (items) => itemAt(items, int(0, items.length - 1)),
    shuffle: (items) =>
      items
        .map((item) => ({ item, order: fraction() }))
        .sort((a, b) => a.order - b.order)
        .map(({ item }) => item),
    token: () => nextBytes().toString('hex'),
  };
}

/** Indexing for when a missing item is a bug. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}
