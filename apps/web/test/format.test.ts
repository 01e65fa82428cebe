import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatTime, formatWait } from '../src/ui/format.ts';

it.each([
  [0, '0:00.0'],
  [41_399, '0:41.3'],
  [59_999, '0:59.9'],
  [600_000, '10:00.0'],
  [3_661_000, '1:01:01.0'],
])('shows %i ms as %s', (ms, shown) => {
  expect(formatTime(ms)).toBe(shown);
});

it.each([
  [1, '1 s'],
  [60_001, '2 min'],
  [3_599_000, '1 h 0 min'],
  [86_400_000, '24 h 0 min'],
])('shows a wait of %i ms as %s', (ms, shown) => {
  expect(formatWait(ms)).toBe(shown);
});

it('shows any time to the tenth of a second below', () => {
  const readsBack = fc.property(fc.nat(1e9), (ms) => {
    const seconds = formatTime(ms)
      .split(':')
      .reduce((total, part) => total * 60 + Number(part), 0);
    expect(Math.round(seconds * 10)).toBe(Math.floor(ms / 100));
  });
  fc.assert(readsBack, { seed: 1 });
});
