import { expect, it } from 'vitest';
import { gapBetween, splitsToBeat } from '../src/games/castle/splits.ts';

it.each([
  [4_000, 5_500, '−1.5', '1.5 seconds ahead of your best'],
  [5_510, 4_090, '+1.5', '1.5 seconds behind your best'],
  [4_010, 4_090, '±0.0', 'level with your best'],
  [70_000, 4_000, '+1:06', '1:06 behind your best'],
])('a split of %i ms against %i is %s', (split, best, figure, words) => {
  expect(gapBetween(split, best)).toMatchObject({ figure, words });
});

it('races the best of the same rules, and never the run itself', () => {
  const bests = [
    { game: 'castle', mode: 'classic', detail: { splits: [1, 2, 3] } },
    { game: 'castle', mode: 'merciful', detail: { splits: [4, 5, 6] } },
  ];
  const result = { best: { isThisRun: true } };
  expect(splitsToBeat(bests, { mode: 'merciful' })).toEqual([4, 5, 6]);
  expect(splitsToBeat(bests, { mode: 'daily', result })).toEqual([1, 2, 3]);
  expect(splitsToBeat(bests, { mode: 'classic', result })).toEqual([]);
  expect(splitsToBeat([], { mode: 'classic' })).toEqual([]);
});
