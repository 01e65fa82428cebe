import { expect, test } from 'vitest';
import { Bank } from '../../src/index.ts';

const FOUR = ['Ice cream', 'Crème brûlée', 'Trifle', 'Fudge'];

const bankOf = (categories) =>
  Bank.load([
    Object.entries(categories)
      .flatMap(([category, words]) => words.map((answer) => ({ kind: 'cipher', category, answer })))
      .map((entry, index) => ({ ...entry, id: index + 1 })),
  ]);

test.each([[[]], [['icecream']], [['CREME-BRULEE']], [['99']], [['Пирог']]])(
  'four words and %j cannot fill a round',
  async (more) => {
    const bank = await bankOf({ Puddings: [...FOUR, ...more], Cakes: ['Sponge'] });
    expect(bank.cipherCategories()).toEqual([]);
    expect(bank.has('cipher')).toBe(false);
  },
);

test('five different words can, even if another category shares them', async () => {
  const five = [...FOUR, 'Jelly'];
  const bank = await bankOf({ Puddings: [...five, 'jelly!'], Cakes: ['Sponge'], Treats: five });
  expect(bank.cipherCategories()).toEqual([
    { name: 'Puddings', size: 5 },
    { name: 'Treats', size: 5 },
  ]);
  expect(bank.has('cipher')).toBe(true);
});
