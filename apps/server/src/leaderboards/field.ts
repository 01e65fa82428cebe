import { Prisma, type Db } from '../database/client.ts';
import { countBelowSql, countEntries } from './tallies.ts';

/** The entries that are ranked against each other. */
export interface Field {
  /** SQL for one row per player, with `player_id`, `result_id`, `merit` and `finished_at`. */
  rows: Prisma.Sql;
  countBelowSql: (merit: number) => Prisma.Sql;
  count: (db: Db) => Promise<number>;
}

/** Everyone on one stored board, counted through its tallies. */
export function wholeBoard(key: string): Field {
  return {
    rows: Prisma.sql`SELECT * FROM bests WHERE board = ${key}`,
    countBelowSql: (merit) => countBelowSql(key, merit),
    count: (db) => countEntries(db, key),
  };
}

/** Rows that are few enough to be counted one by one. */
export function smallField(rows: Prisma.Sql): Field {
  return {
    rows,
    countBelowSql: (merit) =>
      Prisma.sql`(SELECT count(*) FROM (${rows}) f WHERE f.merit < ${merit}::float8)`,
    async count(db) {
      const [{ total }] = await db.$queryRaw<[{ total: number }]>`
        SELECT count(*)::int AS total FROM (${rows}) f`;
      return total;
    },
  };
}
