import { createHash } from 'node:crypto';
import { COIN_SIDES, type CoinSide } from '@drawbridge/contract';
import type { Random } from '../engine/random.ts';

export interface Coin {
  side: CoinSide;
  nonce: string;
  called?: CoinSide;
}

export function tossCoin(random: Random): Coin {
  const stream = random.own('coin');
  return { side: stream.pick(COIN_SIDES), nonce: stream.token() };
}

/** Shown before the call, it proves afterwards that the dragon did not turn the coin over. */
export function commitmentTo({ side, nonce }: Coin): string {
  return createHash('sha256').update(`${side}:${nonce}`).digest('hex');
}
