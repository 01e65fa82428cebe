import { modeInfo } from '@drawbridge/contract';
import { outcomeOf, RULES } from '@drawbridge/games';
import { dayOf } from '../calendar.ts';
import { asJson, type Db, type Rows } from '../database/client.ts';
import { lockPlayer } from '../database/locks.ts';
import { rebuildBests } from '../leaderboards/bests.ts';
import { countAnswer } from '../leagues/castle/answers.ts';
import { holdLeague } from '../leagues/locks.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import { updateNotes } from './notes.ts';
import { writeChange, type Change } from './queries.ts';
import { puzzleDay, type StoredSession } from './stored.ts';

/** Commits a change to a session. False means that another request changed it first. */
export function commitChange(
  { db, sessions, settings }: Services,
  session: StoredSession,
  change: Change,
): Promise<boolean> {
  const goesOn = change.run.status === 'playing';
  const { playerId, leagueId } = session;
  if (goesOn && !leagueId) return sessions.write({ session, change });

  return db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    if (leagueId) await holdLeague(tx, leagueId);
    const written = await (goesOn
      ? writeChange(tx, session, change)
      : recordEnding(tx, settings, session, change));
    if (written) await countAnswer(tx, playerId, change.verdict);
    return written;
  });
}

/**
 * Every ending passes through here, whatever its cause. The caller holds `lockPlayer` and, for a
 * league's castle, `holdLeague`.
 */
export async function recordEnding(
  tx: Db,
  settings: Settings,
  session: StoredSession,
  change: Change,
): Promise<boolean> {
  if (!(await writeChange(tx, session, change))) return false;

  const { id, playerId, game, mode, leagueId, startedAt } = session;
  const { run } = change;
  const { timeMs, score, ranks, detail } = outcomeOf(RULES[game], run, run.at);
  const standing =
    ranks && modeInfo(game, mode)?.ranked ? await screen(tx, id, settings.minAnswerMs) : 'unranked';

  const finishedAt = new Date(startedAt.getTime() + run.at);
  const day = puzzleDay(session) ?? dayOf(finishedAt);

  // Not createMany, for which Prisma compiles a new plan every time.
  await tx.result.create({
    select: { id: true },
    data: {
      id,
      playerId,
      game,
      mode,
      leagueId,
      status: run.status,
      timeMs,
      score,
      standing,
      detail: asJson(detail),
      day,
      startedAt,
      finishedAt,
    },
  });
  await updateNotes(tx, playerId, game, run);
  if (standing === 'counted' && !leagueId) await rebuildBests(tx, playerId, { game, mode, day });
  return true;
}

/** Holds a result whose typed answers came faster, at the median, than a person types. */
async function screen(tx: Db, sessionId: string, minAnswerMs: number): Promise<Rows.Standing> {
  if (minAnswerMs === 0) return 'counted';

  const [{ median }] = await tx.$queryRaw<[{ median: number | null }]>`
    SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY duration_ms) AS median
    FROM moves WHERE session_id = ${sessionId}::uuid AND typed`;
  return median !== null && median < minAnswerMs ? 'held' : 'counted';
}
