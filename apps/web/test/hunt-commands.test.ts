import { expect, it } from 'vitest';
import { parseCommand } from '../src/games/hunt/commands.ts';

it.each([
  ['north', { type: 'go', direction: 'north' }],
  ['  Go to the WEST! ', { type: 'go', direction: 'west' }],
  ['e', { type: 'go', direction: 'east' }],
  ['talk to baker', { type: 'talk' }],
  ['consume bread', { type: 'eat' }],
  ['eat', { type: 'eat' }],
  ['attack the dragon', { type: 'attack' }],
  ['eat dragon', undefined],
  ['north east', undefined],
  ['go', undefined],
])('reads %j as %j', (text, move) => {
  expect(parseCommand(text)).toEqual(move);
});
