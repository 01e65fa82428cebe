import type { Db, PrismaClient } from '../database/client.ts';
import { takeLock } from '../database/locks.ts';
import { INSTALLATION } from '../database/open.ts';

/** Call in the transaction of any change to what can be drawn, so that every server reloads. */
export async function raiseRevision(tx: Db): Promise<void> {
  await tx.installation.update({ where: INSTALLATION, data: { bankRevision: { increment: 1 } } });
}

/** An admin's change. The lock puts it between the batches of an import, never inside one. */
export function changeBank<Result>(
  db: PrismaClient,
  change: (tx: Db) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(async (tx) => {
    await takeLock(tx, 'bank');
    const result = await change(tx);
    await raiseRevision(tx);
    return result;
  });
}

/** `settled` is false while an import is partly applied, when the tables are not fit to load. */
export async function readRevision(db: Db): Promise<{ revision: number; settled: boolean }> {
  const [state] = await db.$queryRaw<[{ revision: number; settled: boolean }]>`
    SELECT bank_revision AS revision,
           NOT EXISTS (SELECT FROM imports WHERE state = 'committed') AS settled
    FROM installation`;
  return state;
}
