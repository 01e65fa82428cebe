import type { ResultRecord, Ruling } from '@drawbridge/contract';
import type { Db, PrismaClient, Rows } from '../database/client.ts';
import { lockPlayer } from '../database/locks.ts';
import { Problem } from '../http/problem.ts';
import { rebuildBests } from '../leaderboards/bests.ts';
import { toRecord, WITH_PLAYER } from './results.ts';

type Standings = Pick<Rows.Result, 'standing' | 'voidedFrom'>;

const RULES: Record<Ruling, { from: Rows.Standing[]; change: (old: Standings) => Standings }> = {
  release: { from: ['held'], change: () => ({ standing: 'counted', voidedFrom: null }) },
  void: {
    from: ['counted', 'held'],
    change: ({ standing }) => ({ standing: 'void', voidedFrom: standing }),
  },
  restore: {
    from: ['void'],
    change: ({ voidedFrom }) => ({ standing: voidedFrom ?? 'counted', voidedFrom: null }),
  },
};

export function ruleOn(db: PrismaClient, id: string, ruling: Ruling): Promise<ResultRecord> {
  const { from, change } = RULES[ruling];

  return db.$transaction(async (tx) => {
    await lockPlayer(tx, (await requireResult(tx, id)).playerId);
    // Read again, as another admin may have held the lock.
    const old = await requireResult(tx, id);
    if (!from.includes(old.standing)) {
      throw new Problem(
        'not_applicable',
        `That result is ${old.standing}, and you can ${ruling} only one that is ${from.join(' or ')}.`,
      );
    }

    const result = await tx.result.update({ where: { id }, data: change(old), ...WITH_PLAYER });
    await rebuildBests(tx, result.playerId, result);
    return toRecord(result);
  });
}

async function requireResult(tx: Db, id: string): Promise<Rows.Result> {
  const result = await tx.result.findUnique({ where: { id } });
  if (!result) throw new Problem('not_found', `There is no result ${id}.`);
  return result;
}
