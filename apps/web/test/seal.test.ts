import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { sealHolds } from '../src/games/castle/ending/seal.ts';

it('holds only for the side and nonce that were sealed', () => {
  const seal = createHash('sha256').update('heads:c0ffee').digest('hex');
  expect(sealHolds(seal, 'heads', 'c0ffee')).toBe(true);
  expect(sealHolds(seal, 'tails', 'c0ffee')).toBe(false);
  expect(sealHolds(seal, 'heads', 'c0ffef')).toBe(false);
});
