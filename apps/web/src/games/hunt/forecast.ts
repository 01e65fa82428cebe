import type { HuntView } from '@drawbridge/contract';
import { HUNT_RULES } from '@drawbridge/contract/constants';

const { biteMs } = HUNT_RULES;

/** The view as the server would give it `laterMs` on, if the player did nothing. */
export function forecast(view: HuntView, laterMs: number): HuntView {
  if (!view.dragon) return view;

  const sinceLastBite = biteMs - view.biteInMs + laterMs;
  const bites = Math.min(view.health, Math.floor(sinceLastBite / biteMs));
  return {
    ...view,
    health: view.health - bites,
    bites: view.bites + bites,
    biteInMs: biteMs - (sinceLastBite % biteMs),
    swordInMs: Math.max(0, view.swordInMs - laterMs),
  };
}
