import type { Shelf, StoredQuestion } from './shelf.ts';

/** The questions that one draw chooses among, in order of id. */
export class Pool {
  readonly #ids: number[] = [];
  readonly #addresses: number[] = [];

  constructor(
    readonly name: string,
    private readonly shelf: Shelf,
  ) {}

  get size(): number {
    return this.#ids.length;
  }

  /** Ids must be added in rising order. */
  add(id: number, address: number): void {
    this.#ids.push(id);
    this.#addresses.push(address);
  }

  find(id: number): StoredQuestion | undefined {
    const index = this.#countBelow(id);
    const address = this.#ids[index] === id ? this.#addresses[index] : undefined;
    return address === undefined ? undefined : this.shelf.get(address);
  }

  countBetween(first: number, last: number): number {
    return this.#countBelow(last + 1) - this.#countBelow(first);
  }

  /** The lowest and highest ids above `id`, if there are any. */
  spanAbove(id: number): { first: number; last: number } | undefined {
    const [first, last] = [this.#ids[this.#countBelow(id + 1)], this.#ids.at(-1)];
    return first === undefined || last === undefined ? undefined : { first, last };
  }

  #countBelow(id: number): number {
    let [low, high] = [0, this.#ids.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#ids[middle] ?? id) < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
