import type { Assignment } from '@drawbridge/contract';
import { formatMoment } from '../marks/terms/moments.ts';
import { plural } from '../ui/format.ts';

/** The one time that matters now. */
export function timingOf({ status, opensAt, dueAt }: Assignment): string {
  if (status === 'upcoming' && opensAt) return `Opens ${formatMoment(opensAt)}`;
  if (!dueAt) return 'No due time';
  return `${status === 'closed' ? 'Was due' : 'Due'} ${formatMoment(dueAt)}`;
}

/** Whether the member's mark is in: they have finished, or the due time has cut them short. */
export function isMarked({ status, mark }: Assignment): boolean {
  return mark.status === 'finished' || (mark.status === 'begun' && status === 'closed');
}

/** Their one attempt has its mark, and only the dragon's coin is left of it. */
export function awaitsCoin({ mark, next }: Assignment): boolean {
  return next === 'carry-on' && mark.status === 'finished' && mark.attempts === 1;
}

/** How far a member is who has no mark. */
export function progressOf({ status, mark, questionCount }: Assignment): string {
  if (mark.status === 'begun') return `${mark.answered} of ${mark.of} answered`;
  return status === 'closed' ? 'Not begun' : plural(questionCount, 'question');
}

export function attemptsOf({ attempts, counts }: Assignment): string {
  return attempts === 1 ? 'Just one' : `${attempts ?? 'Any number'}, and your ${counts} counts`;
}

export function heldUntil({ dueAt }: Assignment): string {
  return `held back until ${dueAt ? formatMoment(dueAt) : 'the league’s owner shows them'}`;
}

export const APPEAL_RECEIPT = 'Sent to the league’s owner, who can change your mark.';
