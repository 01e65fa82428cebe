import type { Question } from '@drawbridge/contract';

export type StoredQuestion = Question & { id: number };

const BOX_BYTES = 64 * 1_024;
const NEWLINE = 10;

/**
 * Questions as lines of JSON in buffers. On the heap, a large bank would cost several times its
 * size, since the garbage collector lets the heap grow to a multiple of what is live.
 */
export class Shelf {
  readonly #boxes: Buffer[] = [];
  #used = 0;

  /** Gives the address at which to `get` it. */
  put(question: StoredQuestion): number {
    const line = `${JSON.stringify(question)}\n`;
    const bytes = Buffer.byteLength(line);

    let box = this.#boxes.at(-1);
    if (!box || this.#used + bytes > BOX_BYTES) {
      box = Buffer.alloc(Math.max(bytes, BOX_BYTES));
      this.#boxes.push(box);
      this.#used = 0;
    }
    const address = (this.#boxes.length - 1) * BOX_BYTES + this.#used;
    this.#used += box.write(line, this.#used);
    return address;
  }

  get(address: number): StoredQuestion {
    const box = this.#boxes[Math.floor(address / BOX_BYTES)];
    if (!box) throw new RangeError(`Nothing is at ${address}`);
    const start = address % BOX_BYTES;
    return JSON.parse(box.toString('utf8', start, box.indexOf(NEWLINE, start))) as StoredQuestion;
  }
}
