import type { CastleLevel, CastleView, MemberProgress } from '@drawbridge/contract';
import { advanceRun, RULES, viewRun } from '@drawbridge/games';
import type { Rows } from '../../database/client.ts';
import { answersInContest } from '../../questions/answers.ts';
import type { Services } from '../../services.ts';
import { fromRow, runTime } from '../../sessions/session.ts';
import { castleId } from '../castle.ts';

interface Totals extends Pick<MemberProgress, 'id' | 'name' | 'games' | 'right' | 'wrong'> {
  furthestLevel: CastleLevel | null;
  bestTimeMs: number | null;
  escaped: boolean | null;
  held: number | null;
}

const byName = new Intl.Collator('en', { numeric: true });

/** How far each member but the owners has got in the league's castle, open games included. */
export async function readProgress(
  { db, clock }: Services,
  { id: leagueId, ownerId }: Rows.League,
): Promise<MemberProgress[]> {
  const now = clock();
  const contestId = castleId(leagueId);
  const [members, open] = await db.$transaction(
    async (tx) => {
      const totals = await tx.$queryRaw<Totals[]>`
        SELECT p.id, m.name, coalesce(r.games, 0) AS games, r.furthest AS "furthestLevel",
               r.best AS "bestTimeMs", r.escaped, nullif(r.held, 0) AS held,
               coalesce(a.right, 0) AS right, coalesce(a.wrong, 0) AS wrong
        FROM memberships m
        JOIN players p ON p.id = m.player_id AND p.banned_at IS NULL
        LEFT JOIN (
          SELECT player_id, count(*)::int AS games, max((detail->>'furthestLevel')::int) AS furthest,
                 min(time_ms) FILTER (WHERE standing = 'counted') AS best,
                 bool_or(status = 'won' AND standing = 'counted') AS escaped,
                 count(*) FILTER (WHERE standing = 'held')::int AS held
          FROM results WHERE contest_id = ${contestId} GROUP BY player_id
        ) r ON r.player_id = p.id
        LEFT JOIN (
          SELECT player_id, sum(times) FILTER (WHERE correct)::int AS right,
                 sum(times) FILTER (WHERE NOT correct)::int AS wrong
          FROM ${answersInContest(contestId)} given GROUP BY player_id
        ) a ON a.player_id = p.id
        WHERE m.league_id = ${leagueId}::uuid AND p.id <> ${ownerId}::uuid AND NOT m.is_co_owner`;
      const sessions = await tx.session.findMany({
        where: { playerId: { in: totals.map(({ id }) => id) }, slot: { not: null }, contestId },
        orderBy: { startedAt: 'desc' },
      });
      return [totals, sessions.map(fromRow)] as const;
    },
    // One snapshot, so that a game that ends meanwhile is counted once.
    { isolationLevel: 'RepeatableRead' },
  );

  const progress = members.map((member) => {
    const games = open
      .filter(({ playerId }) => playerId === member.id)
      .map((session) => {
        const run = advanceRun(RULES.castle, session.run, runTime(session, now));
        return { status: run.status, view: viewRun(RULES.castle, run, run.at) as CastleView };
      });
    const levels = [
      member.furthestLevel ?? [],
      games.map(({ view }) => view.furthest.level),
    ].flat();

    return {
      ...member,
      games: member.games + games.length,
      playingLevel: games.find(({ status }) => status === 'playing')?.view.level,
      furthestLevel: levels.sort().at(-1),
      bestTimeMs: member.bestTimeMs ?? undefined,
      escaped: member.escaped ? (true as const) : undefined,
      held: member.held ?? undefined,
    };
  });
  return progress.sort((a, b) => byName.compare(a.name, b.name));
}
