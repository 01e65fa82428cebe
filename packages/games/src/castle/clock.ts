import { CASTLE_LEVELS, DAILY_MODE } from '@drawbridge/contract';
import { STAGES } from './stages.ts';
import type { CastleState } from './state.ts';

/** The daily race ends at the dragon, so that a lost toss does not waste the day's one try. */
export function hasFinishedDaily({ mode, position }: CastleState): boolean {
  return mode === DAILY_MODE && position.phase === 'coin';
}

/** Charges the time since the last count, and any penalty, to the level that the player is on. */
export function countTime(state: CastleState, now: number, penaltyMs = 0): CastleState {
  if (hasFinishedDaily(state)) return state;

  const { level } = STAGES[state.position.stage];
  const spent = state.levelMs[level] + now - state.countedTo + penaltyMs;
  return { ...state, levelMs: { ...state.levelMs, [level]: spent }, countedTo: now };
}

export function timePerLevel(state: CastleState, now: number): number[] {
  const { levelMs } = countTime(state, now);
  return CASTLE_LEVELS.map((level) => levelMs[level]);
}

export function clockAt(state: CastleState, now: number): number {
  return timePerLevel(state, now).reduce((total, ms) => total + ms);
}
