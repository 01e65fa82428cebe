import { setImmediate } from 'node:timers/promises';
import { LIMITS } from '@drawbridge/contract';
import { addDays, dayOf } from '../calendar.ts';
import type { Db, Prisma } from '../database/client.ts';
import { pruneMoveLogs } from '../questions/answer-counts.ts';
import type { Services } from '../services.ts';
import { catchUp } from './read.ts';
import { fromRow } from './stored.ts';

const DAYS_KEPT = 30;
const PAGE_SIZE = 200;

/** Records the ending of sessions that nobody came back to. */
export async function endIdleSessions(services: Services, stopping?: AbortSignal): Promise<void> {
  const { db } = services;
  const now = services.clock();
  const startedAt = { lte: new Date(now.getTime() - LIMITS.sessionIdleMs) };

  for await (const ids of sessionIds(db, { status: 'playing', startedAt }, stopping)) {
    for (const row of await db.session.findMany({ where: { id: { in: ids } } })) {
      await catchUp(services, fromRow(row), now);
    }
  }
}

/** Deletes old sessions with their move logs, but for those that an admin may need to examine. */
export async function pruneSessions(
  { db, clock }: Services,
  stopping?: AbortSignal,
): Promise<void> {
  const oldestDay = addDays(dayOf(clock()), -DAYS_KEPT);
  const before = new Date(oldestDay);

  for await (const ids of sessionIds(
    db,
    { status: { not: 'playing' }, startedAt: { lt: before } },
    stopping,
  )) {
    const prunable = await db.result.findMany({
      where: {
        id: { in: ids },
        finishedAt: { lt: before },
        // A league's own board is read straight from its results, so any of them may be on it.
        OR: [
          { standing: 'unranked' },
          { standing: 'counted', leagueId: null, bests: { none: {} } },
        ],
      },
      select: { id: true },
    });
    const prunableIds = prunable.map(({ id }) => id);
    await pruneMoveLogs(db, prunableIds);
    await db.session.deleteMany({ where: { id: { in: prunableIds } } });
  }
  await db.dailyBank.deleteMany({ where: { day: { lt: oldestDay } } });
}

/** In short pages with a pause between, so that play goes on meanwhile. */
async function* sessionIds(
  db: Db,
  where: Prisma.SessionWhereInput,
  stopping?: AbortSignal,
): AsyncGenerator<string[]> {
  let rest: Prisma.SessionWhereInput = {};
  while (!stopping?.aborted) {
    const page = await db.session.findMany({
      where: { AND: [where, rest] },
      select: { id: true, startedAt: true },
      orderBy: [{ startedAt: 'asc' }, { id: 'asc' }],
      take: PAGE_SIZE,
    });
    const last = page.at(-1);
    if (!last) return;

    yield page.map(({ id }) => id);
    const { id, startedAt } = last;
    rest = { startedAt: { gte: startedAt }, NOT: { startedAt, id: { lte: id } } };
    await setImmediate();
  }
}
