import type { Difficulty, Kind, NativeQuestion } from '@drawbridge/contract';
import type { StoredQuestion } from '@drawbridge/questions';
import type { Db, Rows } from '../database/client.ts';

/** The columns that an import sets. */
export type Content = Omit<Rows.Question, 'id' | 'identity'>;

export function toContent(question: NativeQuestion): Content {
  return {
    kind: question.kind,
    difficulty: question.difficulty,
    category: question.category ?? null,
    prompt: question.prompt ?? null,
    answer: question.answer,
    accept: question.accept ?? [],
    reject: question.reject ?? [],
    choices: question.choices ?? [],
    credit: question.credit ?? null,
    packName: question.pack,
  };
}

const unlessEmpty = (list: string[]) => (list.length > 0 ? list : undefined);

export function toNative(row: Content): NativeQuestion {
  return {
    kind: row.kind as Kind,
    difficulty: row.difficulty as Difficulty,
    category: row.category ?? undefined,
    prompt: row.prompt ?? undefined,
    answer: row.answer,
    accept: unlessEmpty(row.accept),
    reject: unlessEmpty(row.reject),
    choices: unlessEmpty(row.choices),
    pack: row.packName,
    credit: row.credit ?? undefined,
  };
}

export function toDrawable(row: Rows.Question, reveal: boolean): StoredQuestion {
  const {
    kind,
    difficulty,
    category,
    prompt = '',
    answer,
    accept,
    reject,
    choices,
  } = toNative(row);
  return {
    id: row.id,
    kind,
    difficulty,
    category,
    prompt,
    answer,
    accept,
    reject,
    choices,
    reveal,
  };
}

const PAGE_SIZE = 1_000;

export interface QuestionPage {
  rows: Rows.Question[];
  /** The `after` of the next page, if there may be one. */
  next?: number;
}

export async function readQuestionPage(db: Db, after: number): Promise<QuestionPage> {
  const rows = await db.question.findMany({
    where: { id: { gt: after } },
    orderBy: { id: 'asc' },
    take: PAGE_SIZE,
  });
  return { rows, next: rows[PAGE_SIZE - 1]?.id };
}
