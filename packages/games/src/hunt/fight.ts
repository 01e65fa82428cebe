import { HUNT_RULES } from '@drawbridge/contract';
import type { HuntState } from './state.ts';
import { inLair, type Valley } from './valley.ts';

const { biteMs } = HUNT_RULES;

export const biteInMs = ({ fightMs }: Valley) => biteMs - (fightMs % biteMs);

export const swordInMs = ({ fightMs, swordReadyAt }: Valley) => Math.max(0, swordReadyAt - fightMs);

/** Lands every bite that is due by `now`, and stops the clock at the one that kills. */
export function passTime(state: HuntState, now: number): { state: HuntState; endedAt?: number } {
  const { valley, health, countedTo } = state;
  if (!inLair(valley)) return { state: { ...state, countedTo: now } };

  const fatalAt = countedTo + biteInMs(valley) + (health - 1) * biteMs;
  const until = Math.min(now, fatalAt);
  const fightMs = valley.fightMs + until - countedTo;
  const bites = Math.floor(fightMs / biteMs) - Math.floor(valley.fightMs / biteMs);
  return {
    state: {
      ...state,
      valley: { ...valley, fightMs },
      health: health - bites,
      bites: state.bites + bites,
      countedTo: until,
    },
    endedAt: until === fatalAt ? fatalAt : undefined,
  };
}
