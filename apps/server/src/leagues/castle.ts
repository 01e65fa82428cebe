// A league's own castle: a contest that follows the league's set, with a board of its own.
import { DAILY_MODE } from '@drawbridge/contract';
import { RULES } from '@drawbridge/games';
import { setSource } from '@drawbridge/questions';
import { Prisma, type Db } from '../database/client.ts';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import type { Board } from '../leaderboards/boards.ts';
import { countedRows, type RankedRows } from '../leaderboards/entries.ts';
import type { QuestionServices } from '../questions/cache.ts';
import type { ContestKind } from '../sessions/contest.ts';
import { noSuchLeague, ownedBy, requireMember } from './access.ts';

const NAME = 'league';

export const castleId = (leagueId: string) => `${NAME}/${leagueId.toLowerCase()}`;

export function leagueContests({ db, cache }: QuestionServices): ContestKind {
  return {
    name: NAME,
    choose({ mode, options }) {
      if (!('league' in options) || typeof options.league !== 'string') return undefined;
      if (!isId(options.league)) throw noSuchLeague();
      if (mode === DAILY_MODE) {
        throw new Problem(
          'invalid_request',
          "options.league: a league's castle has no daily mode.",
        );
      }
      return castleId(options.league);
    },
    get(id, game) {
      const [, leagueId = ''] = id.split('/');
      return {
        id,
        labels: { league: leagueId },
        deck: id,
        async questions(set) {
          const own = set ? await cache.set(set) : [];
          return { source: setSource(own, cache.bank, RULES[game].needs) };
        },
        admit: (tx, playerId) => requireMember(tx, leagueId, playerId),
        async isSealed({ playerId, run }) {
          if (run.status === 'playing') return true;
          const where = { id: leagueId, OR: [{ revealsAnswers: true }, ownedBy(playerId)] };
          return (await db.league.count({ where })) === 0;
        },
        ownBoard: (board) => castleBoard(leagueId, board),
      };
    },
  };
}

/** The set that a league's castle asks, if it has one. */
export const setOf = (db: Db, leagueId: string) =>
  db.questionSet.findFirst({ where: { contests: { some: { id: castleId(leagueId) } } } });

/**
 * Read straight from the results, so that nothing derived is left to mend when a league or a member
 * goes. The castle has no score, so a time is its own sort key.
 */
export function castleBoard(
  leagueId: string,
  { game, mode, firstDay, lastDay }: Board,
): RankedRows {
  return countedRows(Prisma.sql`
    SELECT DISTINCT ON (r.player_id) r.player_id, r.id AS result_id, r.time_ms AS sort_key, r.finished_at
    FROM results r
    JOIN memberships m ON m.league_id = ${leagueId}::uuid AND m.player_id = r.player_id
    JOIN players p ON p.id = r.player_id AND p.banned_at IS NULL
    WHERE r.contest_id = ${castleId(leagueId)} AND r.game = ${game} AND r.mode = ${mode}
      AND r.standing = 'counted' AND r.day BETWEEN ${firstDay} AND ${lastDay}
    ORDER BY r.player_id, r.time_ms, r.finished_at, r.id`);
}
