// The mark book as tables, one row for each member.
import type { Mark, MarkBook, Marks } from '@drawbridge/contract';
import type { Cell } from '@drawbridge/questions/formats';
import { Problem } from '../http/problem.ts';

const STATUSES = { 'not-begun': 'not begun', begun: 'unfinished', finished: 'finished' };

/** Writes times as 2030-05-17 16:00, which sorts, and which spreadsheets read in any language. */
function timeWriter(timeZone: string) {
  try {
    const style = { timeZone, dateStyle: 'short', timeStyle: 'short' } as const;
    const format = new Intl.DateTimeFormat('sv-SE', style);
    return (time?: string) => time && format.format(new Date(time));
  } catch {
    throw new Problem('invalid_request', 'timeZone: must name a zone, such as Europe/London.');
  }
}

/** Blank for someone who has not begun, so that an average leaves them out. */
function scoreCells({ status, right, of }: Mark): Cell[] {
  return status === 'not-begun' ? [undefined, undefined] : [right, Math.round((100 * right) / of)];
}

export function markBookTable({ assignments, members }: MarkBook, timeZone: string): Cell[][] {
  const writeTime = timeWriter(timeZone);
  const headings = assignments.map(({ name, questionCount, dueAt, createdAt }) => {
    const title = `${name} (${dueAt ? 'due' : 'given'} ${writeTime(dueAt ?? createdAt)})`;
    return [`${title}: right of ${questionCount}`, `${title}: %`, `${title}: status`];
  });
  const rows = members.map(({ name, marks }) => [
    name,
    ...marks.toReversed().flatMap((mark) => [...scoreCells(mark), STATUSES[mark.status]]),
  ]);
  return [['Name', ...headings.toReversed().flat()], ...rows];
}

export function marksTable({ questions, members }: Marks, credits: string[], timeZone: string) {
  const writeTime = timeWriter(timeZone);
  const headings = [
    ...['Name', 'Right', '%', 'Out of', 'Status', 'Answered', 'Attempts'],
    ...[`Started (${timeZone})`, `Finished (${timeZone})`],
    ...questions.flatMap(({ prompt, alt, answer }, index) => [
      `Q${index + 1}: ${prompt}${alt ? ` [${alt}]` : ''}`,
      `Q${index + 1} mark (key: ${answer})`,
    ]),
    // A licence may demand that its credit goes with its questions.
    ...(credits.length > 0 ? [`Credit: ${credits.join('; ')}`] : []),
  ];

  const rows = members.map(({ name, answers, ...mark }): Cell[] => {
    const given = new Map(answers.map((answer) => [answer.question, answer]));
    return [
      ...[name, ...scoreCells(mark), mark.of, STATUSES[mark.status], mark.answered, mark.attempts],
      ...[writeTime(mark.startedAt), writeTime(mark.finishedAt)],
      ...questions.flatMap(({ id }) => {
        const answer = given.get(id);
        return [answer?.text, answer && Number(answer.right)];
      }),
      ...(credits.length > 0 ? [undefined] : []),
    ];
  });
  return [headings, ...rows];
}
