// What the owner's screens work out from marks.
import type { Assignment, Mark, Marks } from '@drawbridge/contract';

/** Only a full mark shows as 100%, and only none as 0%. */
export function formatShare(share: number | undefined): string {
  if (share === undefined) return '–';
  // Without the nudge, 23 of 40 is 57.4999…%, and the download would say 58 to this page's 57.
  const percent = Math.round(100 * share + 1e-9);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, percent)) : percent}%`;
}

export const shareOf = ({ right, of }: { right: number; of: number }) =>
  of > 0 ? right / of : undefined;

/** A mark counts in an average once its attempt is finished, or cut short by the due time. */
export function settledShare(mark: Mark, { status }: Pick<Assignment, 'status'>) {
  const isSettled = mark.status === 'finished' || (mark.status === 'begun' && status === 'closed');
  return isSettled ? shareOf(mark) : undefined;
}

export function meanOf(shares: (number | undefined)[]): number | undefined {
  const known = shares.filter((share) => share !== undefined);
  return known.length > 0 ? known.reduce((sum, share) => sum + share) / known.length : undefined;
}

export function countOf(marks: (Mark | undefined)[], status: Mark['status']): number {
  return marks.filter((mark) => mark?.status === status).length;
}

export interface WrongAnswer {
  text: string;
  times: number;
}

/** For each question, the commonest first. Capitals may be why one is wrong, so they keep two apart. */
export function wrongAnswersOf(members: Marks['members']): Map<number, WrongAnswer[]> {
  const tallies = new Map<number, Map<string, number>>();
  for (const { question, text, right } of members.flatMap(({ answers }) => answers)) {
    if (right) continue;
    const tally = tallies.get(question) ?? new Map<string, number>();
    tallies.set(question, tally.set(text.trim(), (tally.get(text.trim()) ?? 0) + 1));
  }
  return new Map(
    [...tallies].map(([question, tally]) => [
      question,
      [...tally].map(([text, times]) => ({ text, times })).sort((a, b) => b.times - a.times),
    ]),
  );
}
