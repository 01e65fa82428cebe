import type { IslandSquare } from '@drawbridge/contract';
import { MIDDLE } from './middle.ts';
import { NORTH } from './north.ts';
import type { Place } from './place.ts';
import { SOUTH } from './south.ts';

export const PLACES: Record<IslandSquare, Place> = { ...NORTH, ...MIDDLE, ...SOUTH };

export const START: IslandSquare = 'C4';
