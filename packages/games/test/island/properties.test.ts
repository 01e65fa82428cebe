import { HERO_CLASS_IDS } from '@drawbridge/contract';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ashore } from './adventure.ts';

const WORDS = 'n e s w go look equip sword legendary potion liquid attack magic special ward flee';
const typed = fc.oneof(
  fc
    .array(fc.constantFrom(...WORDS.split(' ')), { minLength: 1, maxLength: 2 })
    .map((words) => words.join(' ')),
  fc.string({ unit: 'binary', minLength: 1 }),
);

test('any commands keep the doors shut, the offers true and an ending within reach', () => {
  const property = fc.property(
    fc.uuid(),
    fc.constantFrom(...HERO_CLASS_IDS),
    fc.array(fc.oneof(typed, fc.nat()), { minLength: 60, maxLength: 150 }),
    (seed, mode, inputs) => {
      const table = ashore({ seed, mode });
      for (const input of inputs) {
        const offered = table.view.commands.filter((command) => command !== 'quit');
        if (typeof input === 'string') table.type(input);
        else expect(table.type(offered[input % offered.length])).not.toHaveProperty('refused');
        if (table.run.status !== 'playing') break;

        const { square, inventory, hero } = table.view;
        const key = { B6: 'Lighthouse Key', D5: 'Gourda Castle Key' }[square];
        if (key) expect(inventory.map(({ name }) => name)).toContain(key);
        expect(hero.health).toBeGreaterThan(0);
      }
      table.playUntil(() => false);
      expect(['won', 'lost']).toContain(table.run.status);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});
