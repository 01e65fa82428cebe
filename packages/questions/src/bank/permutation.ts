const ROUNDS = 6;

/**
 * The item at `index` in a shuffle of 0 to `size - 1`, found without building the shuffle. It is a
 * Feistel network over the next power of four, walked until it lands in range.
 */
export function shuffledAt(index: number, size: number, seed: number): number {
  const halfBits = Math.max(2, Math.ceil(Math.log2(size) / 2));
  const mask = (1 << halfBits) - 1;

  let value = index;
  do {
    let [left, right] = [value >>> halfBits, value & mask];
    for (let round = 0; round < ROUNDS; round++) {
      [left, right] = [right, left ^ (mix(right ^ mix(seed + round)) & mask)];
    }
    value = ((left << halfBits) | right) >>> 0;
  } while (value >= size);
  return value;
}

function mix(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
