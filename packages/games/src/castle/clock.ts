import { CASTLE_LEVELS } from '@drawbridge/contract';
import { STAGES } from './stages.ts';
import type { CastleState } from './state.ts';

/** Charges the time since the last count, and any penalty, to the level that the player is on. */
export function countTime(state: CastleState, now: number, penaltyMs = 0): CastleState {
  const { level } = STAGES[state.position.stage];
  const spent = state.levelMs[level] + now - state.countedTo + penaltyMs;
  return { ...state, levelMs: { ...state.levelMs, [level]: spent }, countedTo: now };
}

export function timePerLevel(state: CastleState, now: number): number[] {
  const { levelMs } = countTime(state, now);
  return CASTLE_LEVELS.map((level) => levelMs[level]);
}
