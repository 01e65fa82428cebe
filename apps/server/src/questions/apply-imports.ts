// An import takes effect whole or not at all without one long transaction, which would stall play
// on the embedded database. Its commit is a single small write. From then on any server finishes
// it, batch by batch, and none loads the bank until that is done.
import { setImmediate } from 'node:timers/promises';
import { sumImportCounts, type ImportOptions, type NativeQuestion } from '@drawbridge/contract';
import type { Db, PrismaClient } from '../database/client.ts';
import { takeLock } from '../database/locks.ts';
import { planMerge, writeMerge } from './merge.ts';
import { raiseRevision } from './revision.ts';

export async function applyCommittedImports(
  db: PrismaClient,
  maxBatches = Infinity,
): Promise<void> {
  for (let batches = 0; batches < maxBatches; batches++) {
    if (!(await db.$transaction(applyNextBatch))) return;
    await setImmediate();
  }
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
  const batch = await tx.importBatch.findFirst({
    where: { importId: pending.id },
    orderBy: { id: 'asc' },
  });
  if (!batch) {
    await tx.import.update({ where, data: { state: 'applied' } });
    await raiseRevision(tx);
    return true;
  }

  const questions = batch.questions as NativeQuestion[];
  const { overwrite, reveal } = pending.options as ImportOptions;
  const plan = await planMerge(tx, questions, overwrite ? pending.createdAt : undefined);
  await writeMerge(tx, plan);
  if (reveal) {
    const names = [...new Set(questions.map(({ pack }) => pack))];
    await tx.pack.updateMany({ where: { name: { in: names } }, data: { reveal } });
  }
  await tx.importBatch.deleteMany({ where: { id: batch.id } });
  await tx.import.update({ where, data: sumImportCounts(pending, plan.counts) });
  return true;
}
