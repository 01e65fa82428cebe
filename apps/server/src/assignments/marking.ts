// From answers to marks. Every mark that anyone sees is worked out by these functions.
import type { Mark } from '@drawbridge/contract';
import type { FirstAnswer } from '@drawbridge/games';
import { judge } from '@drawbridge/questions';
import type { AssignedQuestion } from './store.ts';

export interface Tally {
  answered: number;
  right: number;
}

export interface MarkedAttempt extends Tally {
  id: string;
  assignmentId: string;
  playerId: string;
  isOpen: boolean;
  startedAt: Date;
  finishedAt: Date | null;
}

/** Gives answers their verdicts as the questions now stand, and leaves out those to dropped ones. */
export type Marker = (answers: FirstAnswer[]) => FirstAnswer[];

/** Only a corrected question is judged again, so a later release's judge changes no other mark. */
export function markerFor(questions: AssignedQuestion[]): Marker {
  const byId = new Map(questions.map((question) => [question.id, question]));
  // A class types few different answers, and judging one is not cheap.
  const verdicts = new Map<string, boolean>();

  return (answers) =>
    answers.flatMap(([id, text, right]): FirstAnswer[] => {
      const question = byId.get(id);
      if (question?.dropped) return [];
      if (!question?.given) return [[id, text, right]];

      const verdict = verdicts.get(`${id}/${text}`) ?? judge(question, text);
      verdicts.set(`${id}/${text}`, verdict);
      return [[id, text, verdict]];
    });
}

export const tally = (marked: FirstAnswer[]): Tally => ({
  answered: marked.length,
  right: marked.filter(([, , right]) => right).length,
});

/** It was handed in, or has nothing left to ask. */
export const isFinished = (attempt: MarkedAttempt, size: number) =>
  attempt.finishedAt !== null || attempt.answered >= size;

/** `attempts` are one player's, the earliest first. Of equal ones, the earlier is the best. */
export function countedOf<Attempt extends Tally>(attempts: Attempt[], countsBest: boolean) {
  return countsBest ? attempts.toSorted((a, b) => b.right - a.right)[0] : attempts[0];
}

export function markOf(
  attempts: MarkedAttempt[],
  { size, countsBest }: { size: number; countsBest: boolean },
): Mark {
  const counted = countedOf(attempts, countsBest);
  if (!counted) return { status: 'not-begun', right: 0, of: size, answered: 0, attempts: 0 };
  return {
    status: isFinished(counted, size) ? 'finished' : 'begun',
    right: counted.right,
    of: size,
    answered: counted.answered,
    attempts: attempts.length,
    startedAt: counted.startedAt.toISOString(),
    finishedAt: counted.finishedAt?.toISOString(),
  };
}
