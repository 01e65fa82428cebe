import type { BoardQuery, GameId, ResultList } from '@drawbridge/contract';
import { dayOf } from '../calendar.ts';
import type { Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { boardFor, periodsOf } from '../leaderboards/boards.ts';
import { entriesAfter } from '../leaderboards/entries.ts';
import { wholeBoard } from '../leaderboards/field.ts';
import { chooseMode } from '../sessions/catalogue.ts';
import { toRecord, WITH_PLAYER } from './results.ts';

/** The top of a board with the ids of its results, which players are never shown. */
export async function listBoard(
  db: Db,
  game: GameId,
  query: BoardQuery,
  now: Date,
): Promise<ResultList> {
  const { mode, ranked } = chooseMode(game, query.mode);
  const { period = periodsOf(mode)[0], date = dayOf(now), limit } = query;
  if (!ranked || !periodsOf(mode).includes(period)) {
    throw new Problem('not_found', `The ${mode} mode has no board for the period "${period}".`);
  }

  const field = wholeBoard(boardFor({ game, mode, day: date }, period).key);
  const ids = (await entriesAfter(db, field, undefined, limit)).map(({ resultId }) => resultId);
  const rows = await db.result.findMany({ where: { id: { in: ids } }, ...WITH_PLAYER });
  const results = rows
    .map((row) => ({ ...toRecord(row), rank: ids.indexOf(row.id) + 1 }))
    .sort((a, b) => a.rank - b.rank);
  return { results, total: await field.count(db) };
}
