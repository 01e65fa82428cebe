// The way through the castle, as a game's mode or its contest's rules lay it out.
import { DIFFICULTIES } from '@drawbridge/contract';
import { STAGES, type DiceStage, type Stage, type Trial } from './stages.ts';
import type { CastleState } from './state.ts';

export type Course = Pick<CastleState, 'mode' | 'topics' | 'rules' | 'lesson' | 'attempt'>;

/** A stage of each level below the dragon's. */
const CLIMB = ['cells', 'castle', 'grounds'] as const;

/** The lower levels take what does not divide by three. */
export const lessonLevelLength = (questions: number, level: number) =>
  Math.ceil((questions - level + 1) / CLIMB.length);

export function trialsOf(stage: Stage, { lesson, attempt }: Course): readonly Trial[] {
  const { level, trials } = STAGES[stage];
  if (!lesson || stage === 'drawbridge') return trials;

  const asks = { kind: 'general', difficulty: DIFFICULTIES[level - 1] } as const;
  const ids =
    attempt?.levels[level - 1] ??
    Array.from<undefined>({ length: lessonLevelLength(lesson.length, level) });
  return ids.map((id) => ({ id: 'question', asks: { ...asks, id } }));
}

/** A very short lesson leaves the top levels empty, and so passes them by. */
export function stageAbove(stage: DiceStage, course: Course): Stage {
  const above = CLIMB.at(STAGES[stage].level);
  return above && trialsOf(above, course).length > 0 ? above : 'drawbridge';
}

export function stageAfterMiss(stage: DiceStage, { mode, rules }: Course): DiceStage {
  if (stage === 'cells') return 'escapes';
  if (rules === 'sprint' && stage !== 'escapes') return stage;
  return stage === 'grounds' && (mode === 'merciful' || mode === 'practice') ? 'castle' : 'cells';
}

/** How many trials lie behind a player who stands here. */
export function stepAt({ stage, trial = 0 }: { stage: Stage; trial?: number }, course: Course) {
  const below = CLIMB.slice(0, STAGES[stage].level - 1);
  return below.reduce((steps, lower) => steps + trialsOf(lower, course).length, Math.max(trial, 0));
}

/** How many trials each level has on a clean climb. */
export const stepsOf = (course: Omit<Course, 'mode'>) =>
  CLIMB.map((stage) => trialsOf(stage, { ...course, mode: 'classic' }).length);

/** Every kind and difficulty of question that the castle asks for. */
export const CASTLE_ASKS = Object.values(STAGES).flatMap(({ trials }) =>
  trials.flatMap(({ asks }) => asks ?? []),
);
