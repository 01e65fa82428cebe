// An assignment's terms as its form holds them.
import type { Assignment, AssignmentChange } from '@drawbridge/contract';
import { fieldsOf, formatMoment, instantOf, type MomentFields } from './moments.ts';

export interface Draft extends Pick<Assignment, 'name' | 'counts' | 'holdsAnswers'> {
  opens: MomentFields;
  due: MomentFields;
  attempts: number | null;
}

export function draftOf(assignment?: Assignment): Draft {
  const fields = (iso: string | undefined, time: string) =>
    iso ? fieldsOf(Date.parse(iso)) : { date: '', time, isSecond: false };
  return {
    name: assignment?.name ?? '',
    opens: fields(assignment?.opensAt, '08:00'),
    due: fields(assignment?.dueAt, '23:59'),
    attempts: assignment?.attempts ?? null,
    counts: assignment?.counts ?? 'first',
    holdsAnswers: assignment?.holdsAnswers ?? false,
  };
}

function isoOf(fields: MomentFields): string | null {
  if (!fields.date) return null;
  const instant = instantOf(fields);
  if (instant === undefined) throw new Error(`There is no ${fields.time} on ${fields.date} here.`);
  return new Date(instant).toISOString();
}

export function termsOf({ name, opens, due, ...rest }: Draft) {
  return { ...rest, name: name.trim() || undefined, opensAt: isoOf(opens), dueAt: isoOf(due) };
}

/**
 * What differs from `was`, and no more, so that a form left open undoes no co-owner's change.
 * It throws a sentence for terms that cannot be meant.
 */
export function changeOf(draft: Draft, was: Draft, now = Date.now()): AssignmentChange {
  const terms = termsOf(draft);
  const before: Record<string, unknown> = termsOf(was);
  const { opensAt, dueAt, holdsAnswers } = terms;

  if (dueAt && dueAt !== before.dueAt && Date.parse(dueAt) <= now)
    throw new Error(`The due time, ${formatMoment(dueAt)}, has already passed.`);
  if (dueAt && opensAt && dueAt <= opensAt) throw new Error('It must open before it is due.');
  if (holdsAnswers && !dueAt) throw new Error('To hold the answers back, give a due time.');

  return Object.fromEntries(
    Object.entries(terms).filter(([term, value]) => value !== undefined && value !== before[term]),
  );
}
