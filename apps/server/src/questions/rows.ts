import type { BankQuestion, Difficulty, Kind, NativeQuestion } from '@drawbridge/contract';
import type { StoredQuestion } from '@drawbridge/questions';
import type { Rows } from '../database/client.ts';

/** The columns that an import sets. */
export type Content = Omit<
  Rows.Question,
  'id' | 'identity' | 'retired' | 'edited' | 'withdrawn' | 'changedAt'
>;

export const IN_PLAY = { retired: false, pack: { enabled: true } } as const;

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

export function toBankQuestion(row: Rows.Question): BankQuestion {
  return { id: row.id, ...toNative(row), retired: row.retired, edited: row.edited };
}

export function toDrawable(row: Content & { id: number }, reveal: boolean): StoredQuestion {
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
