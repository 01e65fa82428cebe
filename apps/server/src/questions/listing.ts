import type { QuestionDetail, QuestionList, QuestionQuery } from '@drawbridge/contract';
import type { Db, Prisma } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { countAnswers } from './answer-counts.ts';
import { toBankQuestion } from './rows.ts';

const STATES = {
  active: { retired: false },
  retired: { retired: true },
  edited: { edited: { isEmpty: false } },
  all: {},
} satisfies Record<QuestionQuery['state'], Prisma.QuestionWhereInput>;

/** Prisma hands the text to ILIKE as it is, where % and _ would be wildcards. */
const containing = (text: string) =>
  ({ contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' }) as const;

export async function listQuestions(db: Db, query: QuestionQuery): Promise<QuestionList> {
  const { search, kind, difficulty, category, pack, state, page, limit } = query;
  const words = search?.split(/\s+/).map(containing) ?? [];
  const where = {
    ...STATES[state],
    kind,
    difficulty,
    category: category && containing(category),
    packName: pack,
    AND: words.map((word) => ({ OR: [{ prompt: word }, { answer: word }] })),
  };

  const total = await db.question.count({ where });
  const rows = await db.question.findMany({
    where,
    orderBy: { id: 'asc' },
    skip: (page - 1) * limit,
    take: limit,
  });
  return { questions: rows.map(toBankQuestion), total, page, pages: Math.ceil(total / limit) };
}

export const noSuchQuestions = (ids: number[]) =>
  new Problem('not_found', `There is no question ${ids.join(' or ')}.`);

export async function findQuestion(db: Db, id: number) {
  const row = await db.question.findUnique({ where: { id }, include: { pack: true } });
  if (!row) throw noSuchQuestions([id]);
  return row;
}

export async function describeQuestion(db: Db, id: number): Promise<QuestionDetail> {
  const row = await findQuestion(db, id);
  const [{ answers, correct } = { answers: 0, correct: 0 }] = await countAnswers(db, id);
  return { ...toBankQuestion(row), packEnabled: row.pack.enabled, answers, correct };
}
