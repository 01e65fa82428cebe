import type { HuntMove } from '@drawbridge/contract';
import { HUNT_DIRECTIONS } from '@drawbridge/contract/constants';

export const COMMANDS = 'north, east, south, west, talk to baker, consume bread or attack';

const FILLER = new Set(['go', 'walk', 'move', 'to', 'the', 'a', 'some', 'with']);

const PHRASES: [RegExp, HuntMove][] = [
  [/^(talk|speak)( baker)?$/, { type: 'talk' }],
  [/^(consume|eat)( bread)?$/, { type: 'eat' }],
  [/^(attack|hit|strike)( dragon)?$/, { type: 'attack' }],
];

export function parseCommand(text: string): HuntMove | undefined {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const phrase = words.filter((word) => !FILLER.has(word)).join(' ');
  const direction = HUNT_DIRECTIONS.find((name) => phrase === name || phrase === name[0]);
  if (direction) return { type: 'go', direction };
  return PHRASES.find(([pattern]) => pattern.test(phrase))?.[1];
}
