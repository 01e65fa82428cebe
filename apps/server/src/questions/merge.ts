import { isDeepStrictEqual } from 'node:util';
import type { ImportCounts, NativeQuestion } from '@drawbridge/contract';
import { foldRepeats } from '@drawbridge/questions';
import type { Db, Rows } from '../database/client.ts';
import { merged, overwritten, type Incoming } from './reconcile.ts';
import { toContent } from './rows.ts';

/** What a batch of questions would do to the bank. */
export interface MergePlan {
  additions: Incoming[];
  updates: Rows.Question[];
  counts: ImportCounts;
}

/** An admin's changes stand, except those made up to `overwriteUpTo`. */
export async function planMerge(
  db: Db,
  questions: NativeQuestion[],
  overwriteUpTo?: Date,
): Promise<MergePlan> {
  const incoming = foldRepeats(questions);
  const stored = await findByIdentity(db, [...incoming.keys()]);

  const additions: Incoming[] = [];
  const updates = new Map<number, Rows.Question>();
  let kept = 0;
  for (const [identity, question] of incoming) {
    const fresh = { identity, ...toContent(question) };
    const found = stored.get(identity);
    if (!found) {
      additions.push(fresh);
      continue;
    }
    // One batch may hold both the old and the new wording of an edited question.
    const old = updates.get(found.id) ?? found;
    const fileWins = overwriteUpTo && !(old.changedAt && old.changedAt > overwriteUpTo);
    const outcome = fileWins ? overwritten(old, fresh) : merged(old, fresh);
    if (!isDeepStrictEqual(outcome.row, old)) updates.set(old.id, outcome.row);
    if (outcome.kept) kept++;
  }

  const [added, updated] = [additions.length, updates.size];
  return {
    additions,
    updates: [...updates.values()],
    counts: { added, updated, unchanged: questions.length - added - updated, kept },
  };
}

/** The question that has each identity now or, failing that, had it once. */
async function findByIdentity(
  db: Db,
  identities: string[],
): Promise<Map<string, Rows.Question | undefined>> {
  // Raw, as Prisma is slow to build a long list of values. Most imports match few rows or none.
  const matches = await db.$queryRaw<{ identity: string; id: number }[]>`
    WITH found AS MATERIALIZED (
      SELECT wanted AS identity, coalesce(
        (SELECT id FROM questions WHERE identity = wanted),
        (SELECT question_id FROM question_aliases WHERE identity = wanted)
      ) AS id
      FROM json_array_elements_text(${JSON.stringify(identities)}::json) wanted
    )
    SELECT identity, id FROM found WHERE id IS NOT NULL`;
  if (matches.length === 0) return new Map();

  const rows = await db.question.findMany({ where: { id: { in: matches.map(({ id }) => id) } } });
  const byId = new Map(rows.map((row) => [row.id, row]));
  return new Map(matches.map(({ identity, id }) => [identity, byId.get(id)]));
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
  if (updates.length === 0) return;
  await tx.$executeRaw`
    UPDATE questions q
    SET (identity, kind, difficulty, category, prompt, answer, accept, reject, choices,
         credit, pack, retired, edited, withdrawn) =
        (n.identity, n.kind, n.difficulty, n.category, n.prompt, n.answer, n.accept, n.reject, n.choices,
         n.credit, n.pack, n.retired, n.edited, n.withdrawn)
    FROM json_populate_recordset(NULL::questions, ${asRecords(updates)}::json) n
    WHERE q.id = n.id`;
}

const asRecords = (questions: Incoming[]) =>
  JSON.stringify(questions.map(({ packName, ...columns }) => ({ ...columns, pack: packName })));
