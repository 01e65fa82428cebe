import type { Db } from '../database/client.ts';
import type { Content } from './rows.ts';

const PAGE_SIZE = 1_000;

export interface QuestionPage {
  rows: (Content & { id: number })[];
  /** The `after` of the next page, if there may be one. */
  next?: number;
}

/** One step through every question that is not retired, in order of id. */
export async function readQuestionPage(db: Db, after: number): Promise<QuestionPage> {
  // Filtered here and not in SQL, so that each page is a short walk along the primary key.
  const rows = await db.question.findMany({
    where: { id: { gt: after } },
    omit: { identity: true, edited: true, withdrawn: true, changedAt: true },
    orderBy: { id: 'asc' },
    take: PAGE_SIZE,
  });
  return { rows: rows.filter((row) => !row.retired), next: rows[PAGE_SIZE - 1]?.id };
}
