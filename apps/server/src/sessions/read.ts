import type { OpenSession, Session } from '@drawbridge/contract';
import { advanceRun, outcomeOf, RULES, viewRun } from '@drawbridge/games';
import { dayOf } from '../calendar.ts';
import { describeResult } from '../leaderboards/standings.ts';
import { leagueSeals } from '../leagues/castle/answers.ts';
import type { Services } from '../services.ts';
import { commitChange } from './ending.ts';
import { fromRow, puzzleDay, readSession, runTime, type StoredSession } from './stored.ts';

/** The session as it stands at `now`. If time has ended it, the ending is recorded first. */
export async function catchUp(
  services: Services,
  session: StoredSession,
  now: Date,
): Promise<StoredSession> {
  const run = advanceRun(RULES[session.game], session.run, runTime(session, now));
  const justEnded = run.status !== session.run.status;
  if (!justEnded || (await commitChange(services, session, { run }))) return { ...session, run };

  return catchUp(services, await readSession(services.db, session.id), now);
}

export async function present(
  { db }: Services,
  session: StoredSession,
  now: Date,
): Promise<Session> {
  const { id, game, mode, leagueId, run } = session;
  const time = runTime(session, now);
  const day = puzzleDay(session);
  const sealed = day ? dayOf(now) <= day : await leagueSeals(db, session);
  // The engine has forgotten which game's view this is.
  return {
    id,
    game,
    mode,
    day,
    league: leagueId ?? undefined,
    seq: run.seq,
    status: run.status,
    elapsedMs: outcomeOf(RULES[game], run, time).timeMs,
    view: viewRun(RULES[game], run, time, sealed),
    events: run.events,
    result: run.status === 'playing' ? undefined : await describeResult(db, id),
  } as Session;
}

export async function listOpenSessions(
  services: Services,
  playerId: string,
): Promise<OpenSession[]> {
  const now = services.clock();
  const rows = await services.db.session.findMany({
    where: { playerId, slot: { not: null }, status: 'playing' },
    orderBy: { startedAt: 'desc' },
  });

  const open: OpenSession[] = [];
  for (const row of rows) {
    const session = await catchUp(services, fromRow(row), now);
    const { id, game, mode, leagueId, run } = session;
    if (run.status !== 'playing') continue;
    open.push({
      id,
      game,
      mode,
      league: leagueId ?? undefined,
      elapsedMs: outcomeOf(RULES[game], run, runTime(session, now)).timeMs,
    });
  }
  return open;
}
