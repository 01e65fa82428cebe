import { randomUUID } from 'node:crypto';
import {
  LIMITS,
  type ImportOptions,
  type ImportProgress,
  type NativeQuestion,
} from '@drawbridge/contract';
import { asJson, type Db, type PrismaClient } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { applyCommittedImports } from './apply-imports.ts';

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1_000;
/** Keeps a request far shorter than a proxy's timeout. */
const BATCHES_PER_REQUEST = 4;

const noSuchImport = () => new Problem('not_found', 'There is no such open import.');

export async function openImport(db: Db, now: Date): Promise<{ id: string }> {
  const createdAt = { lt: new Date(now.getTime() - ABANDONED_AFTER_MS) };
  await db.import.deleteMany({ where: { state: { not: 'committed' }, createdAt } });
  return db.import.create({ data: { id: randomUUID(), createdAt: now }, select: { id: true } });
}

export function stageBatch(
  db: PrismaClient,
  id: string,
  questions: NativeQuestion[],
): Promise<void> {
  return db.$transaction(async (tx) => {
    const [open] = await tx.import.updateManyAndReturn({
      where: { id, state: 'staging' },
      data: { staged: { increment: questions.length } },
    });
    if (!open) throw noSuchImport();
    if (open.staged > LIMITS.importQuestions) {
      throw new Problem(
        'too_large',
        `An import holds at most ${LIMITS.importQuestions} questions.`,
      );
    }
    await tx.importBatch.createMany({ data: { importId: id, questions: asJson(questions) } });
  });
}

/** Commits the import and applies some of it. Calling again carries on, until it is `done`. */
export async function commitImport(
  db: PrismaClient,
  id: string,
  options: ImportOptions,
): Promise<ImportProgress> {
  await db.import.updateMany({
    where: { id, state: 'staging' },
    data: { state: 'committed', options },
  });
  await applyCommittedImports(db, BATCHES_PER_REQUEST);

  const row = await db.import.findUnique({ where: { id } });
  if (!row) throw noSuchImport();
  const { added, updated, unchanged, kept, state } = row;
  return { added, updated, unchanged, kept, done: state === 'applied' };
}
