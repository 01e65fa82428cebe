import type { CASTLE_PLACES, CastleLevel, ModeOf, Wanted } from '@drawbridge/contract';

/** A stretch of the climb that begins with a roll. Level 1 has two: the cells and their escapes. */
export type DiceStage = keyof typeof CASTLE_PLACES;
export type Stage = DiceStage | 'drawbridge';

export interface Trial {
  label: string;
  /** The label promises a kind of question. */
  namesKind?: true;
  /** Absent for the chest, which only has to be opened. */
  asks?: Wanted;
  wins?: 'chest' | 'gate';
}

interface StagePlan {
  level: CastleLevel;
  trials: readonly Trial[];
}

export const STAGES: Record<Stage, StagePlan> = {
  cells: {
    level: 1,
    trials: [{ label: 'Question', asks: { kind: 'general', difficulty: 'easy' } }],
  },
  escapes: {
    level: 1,
    trials: [{ label: 'Riddle', namesKind: true, asks: { kind: 'riddle', difficulty: 'easy' } }],
  },
  castle: {
    level: 2,
    trials: [
      { label: 'Riddle', namesKind: true, asks: { kind: 'riddle', difficulty: 'medium' } },
      { label: 'Question', asks: { kind: 'general', difficulty: 'medium' }, wins: 'chest' },
      { label: 'Chest' },
      { label: 'Scroll', asks: { kind: 'maths', difficulty: 'medium' } },
    ],
  },
  grounds: {
    level: 3,
    trials: [
      { label: 'Riddle', namesKind: true, asks: { kind: 'riddle', difficulty: 'hard' } },
      { label: 'Question', asks: { kind: 'general', difficulty: 'hard' } },
      { label: 'True or false', namesKind: true, asks: { kind: 'true-false' } },
      { label: 'Sum', namesKind: true, asks: { kind: 'maths', difficulty: 'hard' }, wins: 'gate' },
    ],
  },
  drawbridge: { level: 4, trials: [] },
};

export const STAGE_ABOVE: Record<DiceStage, Stage> = {
  cells: 'castle',
  escapes: 'castle',
  castle: 'grounds',
  grounds: 'drawbridge',
};

export function stageAfterMiss(stage: DiceStage, mode: ModeOf<'castle'>): DiceStage {
  if (stage === 'cells') return 'escapes';
  return stage === 'grounds' && mode === 'merciful' ? 'castle' : 'cells';
}
