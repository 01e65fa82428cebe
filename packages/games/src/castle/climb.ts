import { CASTLE_PLACES, type CastleEvent, type ModeOf } from '@drawbridge/contract';
import type { Context } from '../engine/game.ts';
import { itemAt } from '../engine/random.ts';
import { ask } from './asked.ts';
import { tossCoin } from './coin.ts';
import { STAGE_ABOVE, STAGES, stageAfterMiss, type DiceStage } from './stages.ts';
import type { AtTrial, Position } from './state.ts';

export interface Progress {
  position: Position;
  events: CastleEvent[];
}

export function rollDie(stage: DiceStage, context: Context): Progress {
  const places = CASTLE_PLACES[stage];
  const value = context.random.shared(`die:${stage}`).int(1, places.length);
  const place = itemAt(places, value - 1);
  return {
    position: faceTrial({ stage, place, trial: 0 }, context),
    events: [{ type: 'rolled', sides: places.length, value, place }],
  };
}

export function passTrial({ stage, place, trial }: AtTrial, context: Context): Progress {
  const { trials } = STAGES[stage];
  const key = itemAt(trials, trial).wins;
  const events: CastleEvent[] = key ? [{ type: 'key-won', key }] : [];

  if (trial + 1 < trials.length) {
    return { position: faceTrial({ stage, place, trial: trial + 1 }, context), events };
  }
  const above = STAGE_ABOVE[stage];
  return {
    position:
      above === 'drawbridge'
        ? { phase: 'coin', stage: above, coin: tossCoin(context.random) }
        : { phase: 'roll', stage: above, from: stage },
    events: [...events, { type: 'climbed', level: STAGES[above].level }],
  };
}

export function failTrial({ stage }: AtTrial, mode: ModeOf<'castle'>): Progress {
  const below = stageAfterMiss(stage, mode);
  const [from, to] = [STAGES[stage].level, STAGES[below].level];
  return {
    position: { phase: 'roll', stage: below, from: stage },
    events: to < from ? [{ type: 'fell', from, to }] : [],
  };
}

function faceTrial(at: AtTrial, context: Context): Position {
  const { asks } = itemAt(STAGES[at.stage].trials, at.trial);
  return asks ? { ...at, phase: 'question', asked: ask(asks, context) } : { ...at, phase: 'chest' };
}
