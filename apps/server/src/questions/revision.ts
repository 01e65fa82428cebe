import type { Db } from '../database/client.ts';
import { INSTALLATION } from '../database/open.ts';

/** Call in the transaction of any change to what can be drawn, so that every server reloads. */
export async function raiseRevision(tx: Db): Promise<void> {
  await tx.installation.update({ where: INSTALLATION, data: { bankRevision: { increment: 1 } } });
}

/** `settled` is false while an import is partly applied, when the tables are not fit to load. */
export async function readRevision(db: Db): Promise<{ revision: number; settled: boolean }> {
  const [state] = await db.$queryRaw<[{ revision: number; settled: boolean }]>`
    SELECT bank_revision AS revision,
           NOT EXISTS (SELECT FROM imports WHERE state = 'committed') AS settled
    FROM installation`;
  return state;
}
