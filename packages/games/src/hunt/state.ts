import type { Outcome } from '../engine/game.ts';
import type { Valley } from './valley.ts';

export interface HuntState {
  valley: Valley;
  /** How many dragons must die for a win. */
  maps: number;
  killedAtMs: number[];
  health: number;
  bread: number;
  bites: number;
  eaten: number;
  /** The time up to which bites have been worked out. */
  countedTo: number;
}

export function statusOf({ health, killedAtMs, maps }: HuntState): Outcome['status'] {
  if (health === 0) return 'lost';
  return killedAtMs.length === maps ? 'won' : 'playing';
}
