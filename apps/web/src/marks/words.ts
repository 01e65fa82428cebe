import type { Assignment, Mark } from '@drawbridge/contract';
import { plural } from '../ui/format.ts';
import { formatMoment } from './terms/moments.ts';

export function timingOf({ status, opensAt, dueAt }: Assignment): string {
  const due = dueAt && formatMoment(dueAt);
  if (status === 'closed') return `Closed ${due ?? ''}`;
  if (status === 'open') return due ? `Due ${due}` : 'Open, with no due time';
  return `Opens ${opensAt ? formatMoment(opensAt) : 'later'}${due ? ` · due ${due}` : ''}`;
}

export function rulesOf({ questionCount, attempts, counts, holdsAnswers }: Assignment): string {
  const allowed = attempts ? plural(attempts, 'attempt') : 'any number of attempts';
  return [
    plural(questionCount, 'question'),
    attempts === 1 ? allowed : `${allowed}, and the ${counts} counts`,
    ...(holdsAnswers ? ['answers held back until it is due'] : []),
  ].join(' · ');
}

export function formerMembersNote(count: number): string {
  return `${plural(count, 'former member')} left with marks, which return if they rejoin.`;
}

/** For an attempt that has begun. */
export function attemptOf({ right, of, answered, attempts, startedAt, finishedAt }: Mark): string {
  return [
    `${right} of ${of} right`,
    finishedAt ? `finished ${formatMoment(finishedAt)}` : `${answered} answered`,
    ...(startedAt && !finishedAt ? [`begun ${formatMoment(startedAt)}`] : []),
    ...(attempts > 1 ? [plural(attempts, 'attempt')] : []),
  ].join(' · ');
}
