import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Shelf } from '../../src/bank/shelf.ts';

test('questions of any size and script come back as they were put', () => {
  const prompt = fc
    .tuple(fc.string({ unit: 'binary' }), fc.constantFrom(1, 1, 1_000, 20_000))
    .map(([text, times]) => `${text}\n`.repeat(times));
  const property = fc.property(fc.array(fc.record({ id: fc.nat(), prompt })), (questions) => {
    const shelf = new Shelf();
    const addresses = questions.map((question) => shelf.put(question));
    expect(addresses.map((address) => shelf.get(address))).toEqual(questions);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
