import { DAILY_MODE } from '@drawbridge/contract';
import { STAGES } from './stages.ts';
import type { CastleState } from './state.ts';

/** Only in the ordinary castle does the coin count. Elsewhere a lost toss costs nobody their place. */
export function hasFinished({ mode, rules, anyKind, topics, position }: CastleState): boolean {
  // Told from what release 0.1 stored too, so that this holds for the games that it began.
  const asksOwnSet = anyKind && !topics;
  return (asksOwnSet || mode === DAILY_MODE || rules !== undefined) && position.phase === 'coin';
}

/** Charges the time since the last count, and any penalty, to the level that the player is on. */
export function countTime(state: CastleState, now: number, penaltyMs = 0): CastleState {
  if (hasFinished(state)) return state;

  const { level } = STAGES[state.position.stage];
  const spent = now - state.countedTo + penaltyMs;
  const levelMs = state.levelMs.map((ms, index) => (index === level - 1 ? ms + spent : ms));
  return { ...state, levelMs, countedTo: now };
}

export function timePerLevel(state: CastleState, now: number): number[] {
  return countTime(state, now).levelMs;
}

export function clockAt(state: CastleState, now: number): number {
  return timePerLevel(state, now).reduce((total, ms) => total + ms);
}
