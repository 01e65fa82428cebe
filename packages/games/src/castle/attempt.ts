// An attempt at an assignment: a lesson over a list of questions, in which a missed one comes back.
import { DIFFICULTIES, type CastleView } from '@drawbridge/contract';
import type { AttemptSetup, FirstAnswer } from '../engine/game.ts';
import { itemAt, type Random } from '../engine/random.ts';
import { lessonLevelLength } from './course.ts';
import { STAGES } from './stages.ts';
import type { AtTrial, CastleState } from './state.ts';

export interface Attempt extends Pick<AttemptSetup, 'comesBack' | 'earlier'> {
  /** The ids of each level's questions, in order. One that comes back is added to the end. */
  levels: number[][];
  answers: FirstAnswer[];
  /** When the last of those was given. */
  answeredAt: number;
}

const MOST_ASKINGS = 3;

export function beginAttempt({ questions, ...terms }: AttemptSetup, random: Random): Attempt {
  const order = random
    .own('order')
    .shuffle(questions)
    .sort((a, b) => DIFFICULTIES.indexOf(a.difficulty) - DIFFICULTIES.indexOf(b.difficulty))
    .map(({ id }) => id);
  const levels = [1, 2, 3].map((level) =>
    order.splice(0, lessonLevelLength(questions.length, level)),
  );
  return { ...terms, levels, answers: [], answeredAt: 0 };
}

const idsAt = ({ levels }: Attempt, { stage }: Pick<CastleState['position'], 'stage'>) =>
  levels[STAGES[stage].level - 1] ?? [];

export function isComeback({ attempt }: CastleState, at: AtTrial): boolean {
  const ids = attempt ? idsAt(attempt, at) : [];
  return ids.slice(0, at.trial).includes(ids[at.trial] ?? NaN);
}

export function noteAnswer(state: CastleState, at: AtTrial, text: string, right: boolean) {
  if (!state.attempt) return state;
  const attempt = { ...state.attempt };
  const ids = idsAt(attempt, at);
  const id = itemAt(ids, at.trial);

  if (!isComeback(state, at)) {
    attempt.answers = [...attempt.answers, [id, text, right]];
    attempt.answeredAt = state.countedTo;
  }
  if (!right && attempt.comesBack && ids.filter((each) => each === id).length < MOST_ASKINGS) {
    attempt.levels = attempt.levels.map((level) => (level === ids ? [...ids, id] : level));
  }
  return { ...state, attempt };
}

export function viewAttempt(state: CastleState, attempt: Attempt): CastleView['lesson'] {
  const { position } = state;
  const { earlier, levels, answers } = attempt;
  const trial = 'trial' in position ? position.trial : -1;
  const waiting = idsAt(attempt, position).filter(
    (id, index, ids) => index > trial && ids.indexOf(id) < index,
  );
  return {
    of: earlier.answered + new Set(levels.flat()).size,
    answered: earlier.answered + answers.length,
    right: earlier.right + answers.filter(([, , right]) => right).length,
    comingBack: waiting.length,
    isComeback: 'trial' in position && isComeback(state, position),
  };
}

/** What the server keeps of a session that is an attempt. */
export function attemptIn(state: unknown): Pick<Attempt, 'answers' | 'answeredAt'> {
  return (state as CastleState).attempt ?? { answers: [], answeredAt: 0 };
}
