import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRandom } from '../../src/index.ts';

const open = (seed, sharedSeed) => openRandom({ seed, sharedSeed, counters: {} });

test('a stream carries on from its stored state, whatever other streams do', () => {
  const unbroken = open('a').own('die');
  const expected = [unbroken.token(), unbroken.token()];

  const first = open('a');
  const before = first.own('die').token();
  first.own('coin').token();
  expect([before, openRandom(first.used()).own('die').token()]).toEqual(expected);
  expect(expected[0]).not.toBe(expected[1]);
});

test('a shared seed aligns shared streams only', () => {
  const [ada, bo] = [open('a', 'today'), open('b', 'today')];
  expect(ada.shared('die').token()).toBe(bo.shared('die').token());
  expect(ada.own('coin').token()).not.toBe(bo.own('coin').token());
});

test('whole numbers stay in range, and a shuffle loses nothing', () => {
  const property = fc.property(
    fc.uuid(),
    fc.integer(),
    fc.nat(9),
    fc.array(fc.nat()),
    (seed, min, span, items) => {
      const stream = open(seed).own('test');
      const value = stream.int(min, min + span);
      expect(value).toBeGreaterThanOrEqual(min);
      expect(value).toBeLessThanOrEqual(min + span);
      expect(stream.shuffle(items).sort()).toEqual([...items].sort());
    },
  );
  fc.assert(property, { seed: 1 });
});
