import { modeInfo } from '@drawbridge/contract';
import { outcomeOf, RULES } from '@drawbridge/games';
import { dayOf } from '../calendar.ts';
import type { Db, Rows } from '../database/client.ts';
import { lockPlayer } from '../database/locks.ts';
import { rebuildBests } from '../leaderboards/bests.ts';
import { holdContest, type Contest } from './contest.ts';
import { updateMemory } from './context.ts';
import { writeChangesIn, type Change } from './queries.ts';
import type { SessionServices, StoredSession } from './session.ts';
import { standingFor } from './standing.ts';

/** Commits a change to a session. False means that another request changed it first. */
export function commitChange(
  services: SessionServices,
  session: StoredSession,
  change: Change,
): Promise<boolean> {
  if (change.run.status === 'playing') return services.sessions.write({ session, change });

  return services.db.$transaction(async (tx) => {
    await lockPlayer(tx, session.playerId);
    await holdContest(tx, session.contestId);
    return recordEnding(tx, services, session, change);
  });
}

/** Every ending passes through here. The caller holds `lockPlayer` and `holdContest`. */
export async function recordEnding(
  tx: Db,
  { settings, contests }: SessionServices,
  session: StoredSession,
  change: Change,
): Promise<boolean> {
  const contest = contests.of(session);
  const [written] = await writeChangesIn(tx, [{ session, change, freesSlot: !contest.oneTry }]);
  if (!written) return false;

  const { playerId, game, mode } = session;
  const { run } = change;
  const standing =
    outcomeOf(RULES[game], run, run.at).ranks && modeInfo(game, mode)?.ranked && !contest.isPrivate
      ? await standingFor(tx, session, settings.minAnswerMs)
      : 'unranked';

  const result = resultOf(contest, { ...session, run });
  const { day, isPublic } = result;
  await insertResults(tx, [{ ...result, standing }]);
  await updateMemory(tx, playerId, game, run);
  await contest.onEnding?.(tx, { ...session, run });
  if (standing === 'counted' && isPublic) await rebuildBests(tx, playerId, { game, mode, day });
  return true;
}

/** The row that an ended session leaves, but for its standing. */
export function resultOf(contest: Contest, session: StoredSession) {
  const { id, playerId, game, mode, contestId, startedAt, run } = session;
  const { timeMs, score, detail } = outcomeOf(RULES[game], run, run.at);
  const finishedAt = new Date(startedAt.getTime() + run.at);
  return {
    id,
    playerId,
    game,
    mode,
    contestId,
    isPublic: !contest.ownBoard && !contest.isPrivate,
    status: run.status,
    timeMs,
    score,
    detail,
    day: contest.labels.day ?? dayOf(finishedAt),
    startedAt,
    finishedAt,
  };
}

/** Not createMany, for which Prisma compiles a new plan every time. */
export async function insertResults(
  tx: Db,
  results: (ReturnType<typeof resultOf> & { standing: Rows.Standing })[],
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO results (id, player_id, game, mode, contest_id, is_public, status, time_ms, score,
                         detail, day, started_at, finished_at, standing)
    SELECT * FROM json_to_recordset(${JSON.stringify(results)}::text::json) AS r(
      id uuid, "playerId" uuid, game text, mode text, "contestId" text, "isPublic" boolean,
      status text, "timeMs" float8, score int, detail jsonb, day text, "startedAt" timestamp,
      "finishedAt" timestamp, standing standing)`;
}
