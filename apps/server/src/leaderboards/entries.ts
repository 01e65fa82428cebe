import { Prisma, type Db } from '../database/client.ts';
import { countBelowSql, countEntries } from './tallies.ts';

/** The entries that are ranked against each other. */
export interface RankedRows {
  /** SQL for one row per player, with `player_id`, `result_id`, `sort_key` and `finished_at`. */
  rows: Prisma.Sql;
  /** The league by whose names its players go, if not by their public ones. */
  namedIn?: string;
  countBelowSql: (sortKey: number) => Prisma.Sql;
  count: (db: Db) => Promise<number>;
}

/** Everyone on one stored board, counted through its tallies. */
export function wholeBoard(key: string): RankedRows {
  return {
    rows: Prisma.sql`SELECT * FROM bests WHERE board = ${key}`,
    countBelowSql: (sortKey) => countBelowSql(key, sortKey),
    count: (db) => countEntries(db, key),
  };
}

/** Rows that are few enough to be counted one by one. */
export function countedRows(rows: Prisma.Sql): RankedRows {
  return {
    rows,
    countBelowSql: (sortKey) =>
      Prisma.sql`(SELECT count(*) FROM (${rows}) f WHERE f.sort_key < ${sortKey}::float8)`,
    async count(db) {
      const [{ total }] = await db.$queryRaw<[{ total: number }]>`
        SELECT count(*)::int AS total FROM (${rows}) f`;
      return total;
    },
  };
}

/** A place in a board's order. No two entries share one. */
export interface Place {
  sortKey: number;
  finishedAt: Date;
  resultId: string;
}

export interface Entry extends Place {
  name: string;
  game: string;
  timeMs: number;
  score: number | null;
  won: boolean;
}

const ORDER = Prisma.sql`b.sort_key, b.finished_at, b.result_id`;

const placeSql = ({ sortKey, finishedAt, resultId }: Place) =>
  Prisma.sql`(${sortKey}::float8, ${finishedAt}::timestamp, ${resultId}::uuid)`;

const nameInLeague = (leagueId: string) => Prisma.sql`
  (SELECT name FROM memberships WHERE league_id = ${leagueId}::uuid AND player_id = p.id)`;

const selectEntries = ({ rows, namedIn }: RankedRows) => Prisma.sql`
  SELECT b.sort_key AS "sortKey", b.finished_at AS "finishedAt", b.result_id AS "resultId",
         ${namedIn ? nameInLeague(namedIn) : Prisma.sql`p.name`} AS name,
         r.game, r.time_ms AS "timeMs", r.score, r.status = 'won' AS won
  FROM (${rows}) b
  JOIN players p ON p.id = b.player_id
  JOIN results r ON r.id = b.result_id`;

export function entriesAfter(db: Db, ranked: RankedRows, place: Place | undefined, limit: number) {
  const after = place ? Prisma.sql`WHERE (${ORDER}) > ${placeSql(place)}` : Prisma.empty;
  return db.$queryRaw<Entry[]>`
    ${selectEntries(ranked)} ${after} ORDER BY ${ORDER} LIMIT ${limit}`;
}

export function entriesFrom(db: Db, ranked: RankedRows, place: Place, limit: number) {
  return db.$queryRaw<Entry[]>`
    ${selectEntries(ranked)} WHERE (${ORDER}) >= ${placeSql(place)} ORDER BY ${ORDER} LIMIT ${limit}`;
}

export async function entriesBefore(db: Db, ranked: RankedRows, place: Place, limit: number) {
  const nearestFirst = await db.$queryRaw<Entry[]>`
    ${selectEntries(ranked)} WHERE (${ORDER}) < ${placeSql(place)}
    ORDER BY b.sort_key DESC, b.finished_at DESC, b.result_id DESC LIMIT ${limit}`;
  return nearestFirst.reverse();
}

export async function entryOf(
  db: Db,
  ranked: RankedRows,
  playerId: string,
): Promise<Entry | undefined> {
  const [entry] = await db.$queryRaw<Entry[]>`
    ${selectEntries(ranked)} WHERE b.player_id = ${playerId}::uuid`;
  return entry;
}

export async function rankOf(db: Db, ranked: RankedRows, place: Place): Promise<number> {
  const [{ ahead }] = await db.$queryRaw<[{ ahead: number }]>`
    SELECT (${ranked.countBelowSql(place.sortKey)} + count(*))::int AS ahead
    FROM (${ranked.rows}) b
    WHERE b.sort_key = ${place.sortKey}::float8
      AND (b.finished_at, b.result_id) < (${place.finishedAt}::timestamp, ${place.resultId}::uuid)`;
  return ahead + 1;
}
