import { isDeepStrictEqual } from 'node:util';
import type { ImportCounts, ImportOptions, NativeQuestion } from '@drawbridge/contract';
import { foldRepeats, mergeAccept } from '@drawbridge/questions';
import type { Db, Rows } from '../database/client.ts';
import { toContent, type Content } from './rows.ts';

type Incoming = Content & { identity: string };

/** What a batch of questions would do to the bank. */
export interface MergePlan {
  additions: Incoming[];
  updates: Incoming[];
  counts: ImportCounts;
}

export async function planMerge(
  db: Db,
  questions: NativeQuestion[],
  { overwrite }: Pick<ImportOptions, 'overwrite'>,
): Promise<MergePlan> {
  const incoming = foldRepeats(questions);
  const rows = await db.question.findMany({
    where: { identity: { in: [...incoming.keys()] } },
    omit: { id: true },
  });
  const stored = new Map(rows.map((row) => [row.identity, row]));

  const additions: Incoming[] = [];
  const updates: Incoming[] = [];
  for (const [identity, question] of incoming) {
    const fresh = { identity, ...toContent(question) };
    const old = stored.get(identity);
    if (!old) {
      additions.push(fresh);
      continue;
    }
    const merged = overwrite ? fresh : keepingAlternatives(old, fresh);
    if (!isDeepStrictEqual(merged, old)) updates.push(merged);
  }

  const [added, updated] = [additions.length, updates.length];
  return {
    additions,
    updates,
    counts: { added, updated, unchanged: questions.length - added - updated },
  };
}

function keepingAlternatives(old: Omit<Rows.Question, 'id'>, fresh: Incoming): Incoming {
  return { ...fresh, accept: mergeAccept(fresh.answer, old.accept, fresh.accept) };
}

/** The caller holds the bank's lock, and raises its revision when all is written. */
export async function writeMerge(
  tx: Db,
  { additions, updates }: Omit<MergePlan, 'counts'>,
): Promise<void> {
  const packs = new Set([...additions, ...updates].map(({ packName }) => packName));
  await tx.pack.createMany({ data: [...packs].map((name) => ({ name })), skipDuplicates: true });

  // Not an upsert, which would use up an id for every update and so thin out the pools' id ranges.
  await tx.$executeRaw`
    INSERT INTO questions
      (identity, kind, difficulty, category, prompt, answer, accept, reject, choices, credit, pack)
    SELECT identity, kind, difficulty, category, prompt, answer, accept, reject, choices, credit, pack
    FROM json_populate_recordset(NULL::questions, ${asRecords(additions)}::json)`;
  await tx.$executeRaw`
    UPDATE questions q
    SET (difficulty, category, prompt, answer, accept, reject, choices, credit, pack) =
        (n.difficulty, n.category, n.prompt, n.answer, n.accept, n.reject, n.choices, n.credit, n.pack)
    FROM json_populate_recordset(NULL::questions, ${asRecords(updates)}::json) n
    WHERE q.identity = n.identity`;
}

const asRecords = (questions: Incoming[]) =>
  JSON.stringify(questions.map(({ packName, ...columns }) => ({ ...columns, pack: packName })));
