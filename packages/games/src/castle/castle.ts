import { CASTLE_LEVELS } from '@drawbridge/contract';
import type { Game, Outcome } from '../engine/game.ts';
import { beginAttempt } from './attempt.ts';
import { clockAt, hasFinished, timePerLevel } from './clock.ts';
import { stepAt } from './course.ts';
import { applyMove } from './moves.ts';
import { STAGES } from './stages.ts';
import type { CastleState, Position } from './state.ts';
import { viewCastle } from './view.ts';

export const castle: Game<'castle', CastleState> = {
  version: 1,
  needs: ['general', 'riddle', 'true-false', 'maths'],

  start: ({ mode, options, contest }, { now, random }) => ({
    state: {
      mode,
      ...(((options.league ?? options.set) !== undefined || contest?.anyKind) && { anyKind: true }),
      ...(options.topics?.length && { topics: options.topics, anyKind: true }),
      ...(contest && { rules: contest.rules }),
      ...(contest?.rules === 'lesson' && { lesson: { length: contest.length, right: 0 } }),
      ...(contest?.attempt && { attempt: beginAttempt(contest.attempt, random) }),
      position: { phase: 'roll', stage: 'cells' },
      levelMs: CASTLE_LEVELS.map(() => 0),
      countedTo: now,
      splits: [],
      falls: 0,
      hints: 0,
      furthest: { stage: 'cells', trial: -1 },
      missed: [],
    },
    events: [],
  }),

  apply: applyMove,
  view: viewCastle,
  missedAt: ({ missed }, seq) => missed.find((miss) => (miss.seq ?? miss.appealSeq) === seq),

  outcome(state, now) {
    const { splits, falls, hints, furthest } = state;
    const status = statusAt(state.position);
    const levelMs = timePerLevel(state, now);
    return {
      status,
      timeMs: clockAt(state, now),
      ranks: status === 'won' || hasFinished(state),
      finished: hasFinished(state),
      detail: { levelMs, splits, falls, hints, furthestLevel: STAGES[furthest.stage].level },
    };
  },

  progress(state) {
    if (!state.rules) return undefined;
    const { position, furthest, falls, lesson, gainedAt = 0 } = state;
    return {
      level: STAGES[position.stage].level,
      step: stepAt(position, state),
      furthest: stepAt(furthest, state),
      falls,
      right: lesson?.right,
      gainedAt,
      movedAt: state.countedTo,
      begun: furthest.stage !== 'cells' || furthest.trial >= 0,
      timeMs: hasFinished(state) ? clockAt(state, state.countedTo) : undefined,
    };
  },
};

function statusAt(position: Position): Outcome['status'] {
  if (position.phase !== 'coin' || !position.coin.called) return 'playing';
  return position.coin.called === position.coin.side ? 'won' : 'lost';
}
