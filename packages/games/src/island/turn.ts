import type { IslandEvent } from '@drawbridge/contract';
import type { Refusal, Step } from '../engine/game.ts';
import type { Stream } from '../engine/random.ts';
import type { Adventure, IslandState } from './state.ts';

/** Enough to pick up the thread after a reload. */
export const LOG_LINES = 40;

/** One command in progress. `state` is a private copy, which the rules change in place. */
export interface Turn {
  state: Adventure;
  dice: Stream;
  tell: (
    type: IslandEvent['type'],
    text: string,
    detail?: Pick<IslandEvent, 'amount' | 'critical'>,
  ) => void;
}

/** Runs `act` on a copy of the state, so that a refusal changes nothing. */
export function takeTurn(
  { log, ...before }: IslandState,
  dice: Stream,
  act: (turn: Turn) => Refusal | undefined,
): Step<IslandState, IslandEvent> | Refusal {
  const state = structuredClone(before);
  const events: IslandEvent[] = [];
  const refusal = act({
    state,
    dice,
    tell: (type, text, detail) => events.push({ type, text, ...detail }),
  });
  if (refusal) return refusal;

  const nextId = (log.at(-1)?.id ?? -1) + 1;
  const lines = events.map((event, index) => ({ id: nextId + index, ...event }));
  return { state: { ...state, log: [...log, ...lines].slice(-LOG_LINES) }, events };
}
