// What becomes of a stored question when a file holds it too.
import { isDeepStrictEqual } from 'node:util';
import { mergeAccept } from '@drawbridge/questions';
import type { Rows } from '../database/client.ts';
import type { Content } from './rows.ts';

export type Incoming = Content & { identity: string };

export interface Reconciled {
  row: Rows.Question;
  /** Whether an admin's edit or retirement stood against the file. */
  kept: boolean;
}

/** These only make sense together, so an edit to one keeps them all. */
const WORDING = ['kind', 'prompt', 'answer', 'choices'] as const;
const SEPARATE = {
  difficulty: 'difficulty',
  category: 'category',
  reject: 'reject',
  credit: 'credit',
  pack: 'packName',
} as const;

export function overwritten(old: Rows.Question, fresh: Incoming): Reconciled {
  const row = { ...old, ...fresh, retired: false };
  // A file that agrees with the edits, such as an export, leaves them protected.
  const agrees = isDeepStrictEqual(row, old);
  return { row: agrees ? old : { ...row, edited: [], withdrawn: [] }, kept: false };
}

export function merged(old: Rows.Question, fresh: Incoming): Reconciled {
  const offered = withGapsFilled(fresh, old);
  const guarded = guardedColumns(old);
  const content = {
    ...offered,
    ...Object.fromEntries(guarded.map((column) => [column, old[column]])),
  } as Incoming;

  const welcome = fresh.accept.filter((text) => !old.withdrawn.includes(text));
  return {
    row: { ...old, ...content, accept: mergeAccept(content.answer, old.accept, welcome) },
    kept:
      old.retired || welcome.length < fresh.accept.length || !isDeepStrictEqual(content, offered),
  };
}

/** A plain two-column file strips neither a credit that a licence demands nor known wrong answers. */
function withGapsFilled(fresh: Incoming, old: Rows.Question): Incoming {
  const stillWrong = old.reject.filter(
    (text) => text !== fresh.answer && !fresh.accept.includes(text),
  );
  return {
    ...fresh,
    credit: fresh.credit ?? old.credit,
    reject: fresh.reject.length > 0 ? fresh.reject : stillWrong,
  };
}

function guardedColumns({ kind, edited }: Rows.Question): (keyof Incoming)[] {
  const wording = kind === 'cipher' ? ([...WORDING, 'category'] as const) : WORDING;
  const isReworded = wording.some((field) => edited.includes(field));
  return [
    ...(isReworded ? (['identity', ...wording] as const) : []),
    ...Object.entries(SEPARATE).flatMap(([field, column]) =>
      edited.includes(field) ? column : [],
    ),
  ];
}
