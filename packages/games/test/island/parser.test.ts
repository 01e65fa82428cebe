import { expect, test } from 'vitest';
import { parse } from '../../src/island/parser.ts';

const WAYS = {
  north: ['up', 'n'],
  east: ['right', 'e'],
  south: ['down', 's'],
  west: ['left', 'w'],
};

test.each(['move', 'go', 'travel', 'walk', 'journey', 'run', ''])('"%s" goes every way', (verb) => {
  for (const [heading, others] of Object.entries(WAYS)) {
    for (const word of [heading, ...others]) {
      expect(parse(`${verb} ${word}`)).toEqual({ verb: 'go', heading });
    }
  }
});

test.each([
  ['  GO   to the North! ', { verb: 'go', heading: 'north' }],
  ['walk', { verb: 'go' }],
  ['go north west', { verb: 'go' }],
  ['run away', { verb: 'flee' }],
  ['look around', { verb: 'examine' }],
  ['peek', { verb: 'examine' }],
  ['interact with the notice', { verb: 'examine' }],
  ['look at the map', { verb: 'map' }],
  ['drink a potion', { verb: 'potion' }],
  ['use potion', { verb: 'potion' }],
  ['Drink the Restoring Liquid', { verb: 'liquid' }],
  ['drink', { verb: 'drink' }],
  ['cast ward', { verb: 'ward' }],
  ['special attack', { verb: 'special' }],
  ['attack the troll', { verb: 'attack' }],
  ['equip my Legendary  Sword', { verb: 'equip', words: ['legendary', 'sword'] }],
  ['?', { verb: 'help' }],
  ['exmaine', { verb: 'unknown', nearest: 'examine' }],
  ['nroth', { verb: 'unknown', nearest: 'north' }],
  ['attakc', { verb: 'unknown', nearest: 'attack' }],
  ['poton', { verb: 'unknown', nearest: 'potion' }],
  ['!!!', { verb: 'unknown', nearest: 'help' }],
  ['constructor', { verb: 'unknown', nearest: expect.any(String) }],
])('%j', (text, command) => {
  expect(parse(text)).toEqual(command);
});
