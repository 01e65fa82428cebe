import type { Question } from '@drawbridge/contract';

export type StoredQuestion = Question & { id: number };

/** The questions that one draw chooses among, in order of id. */
export class Pool {
  readonly #ids: number[] = [];
  // Held as JSON, which takes a fraction of the memory of objects and cannot be changed by a game.
  readonly #questions: string[] = [];

  constructor(readonly name: string) {}

  get size(): number {
    return this.#ids.length;
  }

  /** Ids must be added in rising order. */
  add(id: number, json: string): void {
    this.#ids.push(id);
    this.#questions.push(json);
  }

  find(id: number): StoredQuestion | undefined {
    const index = this.#countBelow(id);
    const json = this.#ids[index] === id ? this.#questions[index] : undefined;
    return json === undefined ? undefined : (JSON.parse(json) as StoredQuestion);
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
