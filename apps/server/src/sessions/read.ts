import type { GameId, LobbyOf, OpenSession, Session } from '@drawbridge/contract';
import { advanceRun, outcomeOf, quitReasonOf, RULES, viewRun, type Run } from '@drawbridge/games';
import { describeResult } from '../leaderboards/standings.ts';
import { readMemory } from './context.ts';
import { commitChange } from './ending.ts';
import { sealedMisses } from './sealed-misses.ts';
import {
  fromRow,
  noSuchSession,
  readSession,
  runTime,
  type SessionServices,
  type StoredSession,
} from './session.ts';

/** The session as it stands at `now`. If time has ended it, the ending is recorded first. */
export async function catchUp(
  services: SessionServices,
  session: StoredSession,
  now: Date,
): Promise<StoredSession> {
  const { closesAt } = services.contests.of(session);
  const current =
    closesAt && session.run.status === 'playing'
      ? closingAt(session, await closesAt(session, now))
      : session.run;
  const run = advanceRun(RULES[session.game], current, runTime(session, now));
  const justEnded = run.status !== session.run.status;
  if (!justEnded || (await commitChange(services, session, { run }))) return { ...session, run };

  return catchUp(services, await readSession(services.db, session.id), now);
}

function closingAt(session: StoredSession, time: Date | null): Run {
  const { run } = session;
  const closesAt = time ? Math.max(runTime(session, time), run.at) : Number.MAX_SAFE_INTEGER;
  return { ...run, closesAt };
}

export async function present(
  services: SessionServices,
  session: StoredSession,
  now: Date,
): Promise<Session> {
  const { db, contests } = services;
  const { id, game, mode, run } = session;
  const time = runTime(session, now);
  const contest = contests.of(session);
  const isOver = run.status !== 'playing';
  const sealed = await contest.isSealed?.(session, now);
  const sealedSeqs = sealed ? [] : await sealedMisses(services, session, now);
  const result = isOver ? await describeResult(db, id, contest.ownBoard) : undefined;
  // Its player or contest was deleted after the session was read.
  if (isOver && !result) throw noSuchSession();

  // The engine has forgotten which game's view this is.
  return {
    id,
    game,
    mode,
    ...contest.labels,
    seq: run.seq,
    status: run.status,
    quitReason: quitReasonOf(RULES[game], run),
    elapsedMs: outcomeOf(RULES[game], run, time).timeMs,
    view: viewRun(RULES[game], run, time, sealed, sealedSeqs),
    events: run.events,
    result: contest.solo && result ? { ...result, rank: undefined } : result,
  } as Session;
}

export async function listOpenSessions(
  services: SessionServices,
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
    const { id, game, mode, run } = session;
    if (run.status !== 'playing') continue;
    open.push({
      id,
      game,
      mode,
      ...services.contests.of(session).labels,
      elapsedMs: outcomeOf(RULES[game], run, runTime(session, now)).timeMs,
    });
  }
  return open;
}

/** What a game shows before a session starts. */
export async function readLobby(
  { db, cache }: SessionServices,
  game: GameId,
  playerId: string | undefined,
): Promise<LobbyOf<GameId>> {
  const memory = playerId ? await readMemory(db, playerId, game) : undefined;
  const lobby = RULES[game].lobby?.(memory, { categories: () => cache.bank.cipherCategories() });
  return (lobby ?? {}) as LobbyOf<GameId>;
}
