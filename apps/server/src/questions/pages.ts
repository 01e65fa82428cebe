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
  // As one piece of JSON, which is several times cheaper than Prisma's mapping of each row. Retired
  // rows are dropped afterwards, so that each page is a short walk along the primary key.
  const [{ page }] = await db.$queryRaw<[{ page: string }]>`
    SELECT coalesce(json_agg(q ORDER BY id), '[]')::text AS page
    FROM (
      SELECT id, kind, difficulty, category, prompt, answer, accept, reject, choices, credit,
             pack AS "packName", retired
      FROM questions WHERE id > ${after}::bigint ORDER BY id LIMIT ${PAGE_SIZE}
    ) q`;
  const rows = JSON.parse(page) as (Content & { id: number; retired: boolean })[];
  return { rows: rows.filter((row) => !row.retired), next: rows[PAGE_SIZE - 1]?.id };
}
