import type { GameId } from '@drawbridge/contract';
import { castle } from './castle/castle.ts';
import { cipher } from './cipher/cipher.ts';
import type { AnyGame } from './engine/game.ts';
import { hunt } from './hunt/hunt.ts';
import { island } from './island/island.ts';

export const RULES: Record<GameId, AnyGame> = {
  castle,
  cipher,
  hunt,
  island,
};
