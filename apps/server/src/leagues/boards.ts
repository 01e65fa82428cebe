import { Prisma } from '../database/client.ts';
import { UNLISTED, type Board } from '../leaderboards/boards.ts';
import { countedRows, type RankedRows } from '../leaderboards/entries.ts';
import type { LeagueBoards } from '../leaderboards/routes.ts';
import { requireMember } from './access.ts';
import { castleBoard } from './castle.ts';

/** A league has its own castle's board, and its members' part of every public one. */
export const leagueBoards: LeagueBoards = async (db, query, viewerId) => {
  const { league } = await requireMember(db, query.league, viewerId);
  const rowsOf = query.questions ? castleBoard : membersBoard;
  return (board) => ({ ...rowsOf(league.id, board), namedIn: league.id });
};

function membersBoard(leagueId: string, { key }: Board): RankedRows {
  return countedRows(Prisma.sql`
    SELECT b.* FROM memberships m
    JOIN bests b ON b.player_id = m.player_id AND b.board IN (${key}, ${UNLISTED + key})
    WHERE m.league_id = ${leagueId}::uuid`);
}
