import type { GameId } from '@drawbridge/contract';
import { castle } from './castle/castle.ts';
import type { AnyGame } from './engine/game.ts';

export const RULES: Record<GameId, AnyGame> = {
  castle,
};
