// Starting and closing all the sessions of a contest at once, in a few statements however many.
import { randomBytes, randomUUID } from 'node:crypto';
import { GAMES, type GameId } from '@drawbridge/contract';
import { closeRun, isRefusal, RULES, startRun, type ContestSetup } from '@drawbridge/games';
import type { Source } from '@drawbridge/questions';
import { Prisma, type Db } from '../database/client.ts';
import { dealerFor } from './context.ts';
import { insertResults, resultOf } from './ending.ts';
import { writeChangesIn } from './queries.ts';
import { fromRow, runTime, type SessionServices, type StoredSession } from './session.ts';

interface SharedStart {
  game: GameId;
  /** One that has no board, and that cannot be started alone. */
  mode: string;
  contestId: string;
  setup: ContestSetup;
  /** It must need no deck. */
  source: Source;
  sharedSeed: string;
  /** No move is taken before this, and everyone's clock runs from it. */
  startedAt: Date;
  closesAt: Date;
}

/** A player who has a session in the contest keeps it. */
export async function startTogether(tx: Db, start: SharedStart, playerIds: string[]) {
  const { game, mode, contestId, source, sharedSeed, startedAt } = start;
  const rules = RULES[game];
  const setup = {
    mode: GAMES[game].defaultMode,
    options: {},
    playerName: '',
    memory: undefined,
    contest: start.setup,
  };
  const closesAt = start.closesAt.getTime() - startedAt.getTime();

  const sessions = playerIds.map((playerId) => {
    const seeds = { seed: randomBytes(32).toString('hex'), sharedSeed };
    const run = startRun(rules, setup, seeds, dealerFor(source, {}));
    if (isRefusal(run)) throw new Error(run.refused);
    const progress = rules.progress?.(run.state);
    const { seq, status } = run;
    return { id: randomUUID(), playerId, seq, status, run: { ...run, closesAt }, progress };
  });
  // Not createMany, for which Prisma copies every value and compiles a new plan.
  await tx.$executeRaw`
    INSERT INTO sessions (id, player_id, seq, status, run, progress,
                          game, mode, contest_id, deck, slot, started_at)
    SELECT s.*, ${game}::text, ${mode}::text, ${contestId}::text, ${contestId}::text,
           ${contestId}::text, ${startedAt}::timestamp
    FROM json_to_recordset(${JSON.stringify(sessions)}::text::json)
      AS s(id uuid, "playerId" uuid, seq int, status text, run json, progress json)
    ON CONFLICT DO NOTHING`;
}

/** The contest's sessions, which no move can change until the transaction ends. */
export async function lockSessions(
  tx: Db,
  contestId: string,
  playerId?: string,
): Promise<StoredSession[]> {
  const only = playerId ? Prisma.sql`AND player_id = ${playerId}::uuid` : Prisma.empty;
  // In the order in which a batch of moves locks them, so that the two cannot deadlock.
  await tx.$executeRaw`
    SELECT 1 FROM sessions WHERE contest_id = ${contestId} ${only} ORDER BY id FOR NO KEY UPDATE`;
  return (await tx.session.findMany({ where: { contestId, playerId } })).map(fromRow);
}

/** Ends those of the locked sessions that have not finished by `now`. */
export async function closeTogether(
  tx: Db,
  { contests }: SessionServices,
  sessions: StoredSession[],
  now: Date,
): Promise<void> {
  const writes = sessions
    .map((session) => {
      const run = closeRun(RULES[session.game], session.run, runTime(session, now));
      return { session, change: { run } };
    })
    .filter(({ session, change }) => change.run.status !== session.run.status);
  if (writes.length === 0) return;

  await writeChangesIn(tx, writes);
  await insertResults(
    tx,
    writes.map(({ session, change }) => ({
      ...resultOf(contests.of(session), { ...session, ...change }),
      standing: 'unranked',
    })),
  );
}
