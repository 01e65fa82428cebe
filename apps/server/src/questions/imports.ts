// An import takes effect whole or not at all without one long transaction, which would stall play
// on the embedded database. Its commit is a single small write. From then on any server finishes
// it, batch by batch, and none loads the bank until that is done.
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import {
  LIMITS,
  type ImportCounts,
  type ImportOptions,
  type NativeQuestion,
} from '@drawbridge/contract';
import { asJson, type Db, type PrismaClient } from '../database/client.ts';
import { takeLock } from '../database/locks.ts';
import { Problem } from '../http/problem.ts';
import { planMerge, writeMerge } from './merge.ts';
import { raiseRevision } from './revision.ts';

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1_000;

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

export async function commitImport(
  db: PrismaClient,
  id: string,
  options: ImportOptions,
): Promise<ImportCounts> {
  if (options.dryRun) return rehearse(db, id, options);

  await db.import.updateMany({
    where: { id, state: 'staging' },
    data: { state: 'committed', options },
  });
  await applyCommittedImports(db);

  const select = { added: true, updated: true, unchanged: true };
  const counts = await db.import.findUnique({ where: { id }, select });
  if (!counts) throw noSuchImport();
  return counts;
}

export async function applyCommittedImports(db: PrismaClient): Promise<void> {
  while (await db.$transaction(applyNextBatch)) await setImmediate();
}

/** False when there was nothing left to do. */
async function applyNextBatch(tx: Db): Promise<boolean> {
  await takeLock(tx, 'bank');
  const pending = await tx.import.findFirst({
    where: { state: 'committed' },
    orderBy: { createdAt: 'asc' },
  });
  if (!pending) return false;

  const where = { id: pending.id };
  const batch = await batchAfter(tx, pending.id, 0);
  if (!batch) {
    await tx.import.update({ where, data: { state: 'applied' } });
    await raiseRevision(tx);
    return true;
  }

  const options = pending.options as ImportOptions;
  const { counts, ...changes } = await planMerge(tx, batch.questions, options);
  await writeMerge(tx, changes);
  if (options.reveal) {
    const names = [...new Set(batch.questions.map(({ pack }) => pack))];
    await tx.pack.updateMany({ where: { name: { in: names } }, data: { reveal: true } });
  }
  await tx.importBatch.deleteMany({ where: { id: batch.id } });
  await tx.import.update({ where, data: sum(pending, counts) });
  return true;
}

async function rehearse(db: Db, id: string, options: ImportOptions): Promise<ImportCounts> {
  const where = { id, state: 'staging' } as const;
  if (!(await db.import.findUnique({ where }))) throw noSuchImport();

  let counts = { added: 0, updated: 0, unchanged: 0 };
  for (let batch = await batchAfter(db, id, 0); batch; batch = await batchAfter(db, id, batch.id)) {
    counts = sum(counts, (await planMerge(db, batch.questions, options)).counts);
    await setImmediate();
  }
  await db.import.deleteMany({ where });
  return counts;
}

async function batchAfter(db: Db, importId: string, after: number) {
  const batch = await db.importBatch.findFirst({
    where: { importId, id: { gt: after } },
    orderBy: { id: 'asc' },
  });
  return batch && { id: batch.id, questions: batch.questions as NativeQuestion[] };
}

const sum = (a: ImportCounts, b: ImportCounts): ImportCounts => ({
  added: a.added + b.added,
  updated: a.updated + b.updated,
  unchanged: a.unchanged + b.unchanged,
});
