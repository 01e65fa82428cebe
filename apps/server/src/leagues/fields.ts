import type { LeaderboardQuery } from '@drawbridge/contract';
import { Prisma, type Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { UNLISTED, type Board } from '../leaderboards/boards.ts';
import { smallField, wholeBoard, type Field } from '../leaderboards/field.ts';
import { requireMember } from './access.ts';

/** Among whom a leaderboard query ranks, whichever board it names. */
export async function chooseField(
  db: Db,
  query: Pick<LeaderboardQuery, 'league' | 'questions'>,
  viewerId: string | undefined,
): Promise<(board: Board) => Field> {
  if (query.league === undefined) {
    if (query.questions) throw new Problem('invalid_request', 'questions: needs `league`.');
    return ({ key }) => wholeBoard(key);
  }
  const { league } = await requireMember(db, query.league, viewerId);
  return (board) => (query.questions ? ownCastleField : membersField)(league.id, board);
}

function membersField(leagueId: string, { key }: Board): Field {
  return smallField(Prisma.sql`
    SELECT b.* FROM memberships m
    JOIN bests b ON b.player_id = m.player_id AND b.board IN (${key}, ${UNLISTED + key})
    WHERE m.league_id = ${leagueId}::uuid`);
}

/**
 * Read straight from the results, so that nothing derived is left to mend when a league or a member
 * goes. The castle has no score, so a time is its own merit.
 */
export function ownCastleField(leagueId: string, { game, mode, firstDay, lastDay }: Board): Field {
  return smallField(Prisma.sql`
    SELECT DISTINCT ON (r.player_id) r.player_id, r.id AS result_id, r.time_ms AS merit, r.finished_at
    FROM results r
    JOIN memberships m ON m.league_id = r.league_id AND m.player_id = r.player_id
    JOIN players p ON p.id = r.player_id AND p.banned_at IS NULL
    WHERE r.league_id = ${leagueId}::uuid AND r.game = ${game} AND r.mode = ${mode}
      AND r.standing = 'counted' AND r.day BETWEEN ${firstDay} AND ${lastDay}
    ORDER BY r.player_id, r.time_ms, r.finished_at, r.id`);
}
