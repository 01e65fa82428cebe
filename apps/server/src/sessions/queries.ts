// A move is these two statements. Each serves any number of moves in a single round trip.
import type { Run, Verdict } from '@drawbridge/games';
import { batched } from '../database/batching.ts';
import { Prisma, type Db } from '../database/client.ts';
import type { Driver } from '../database/driver.ts';
import type { StoredDeck } from './dealer.ts';
import { puzzleDay, type SessionRow, type StoredSession } from './stored.ts';

interface Claim {
  id: string;
  tokenHash: string;
}

type OwnSession = SessionRow & { deck: StoredDeck };

export interface Change {
  run: Run;
  verdict?: Verdict;
  /** Only if a question was drawn. */
  deck?: StoredDeck;
}

interface Write {
  session: StoredSession;
  change: Change;
}

type Query = (sql: Prisma.Sql) => Promise<unknown[]>;

export function sessionQueries(driver: Driver) {
  const query: Query = async ({ text, values }) => (await driver.query(text, values)).rows;
  return {
    findOwn: batched((claims: readonly Claim[]) => findOwnSessions(query, claims)),
    write: batched((writes: readonly Write[]) => writeChanges(query, writes)),
  };
}

export type SessionQueries = ReturnType<typeof sessionQueries>;

/** The same write as part of a transaction. */
export async function writeChange(
  tx: Db,
  session: StoredSession,
  change: Change,
): Promise<boolean> {
  const [written = false] = await writeChanges((sql) => tx.$queryRaw(sql), [{ session, change }]);
  return written;
}

/** Each session with its player's deck, if the token is its owner's. */
async function findOwnSessions(
  query: Query,
  claims: readonly Claim[],
): Promise<(OwnSession | undefined)[]> {
  const [ids, hashes] = [claims.map(({ id }) => id), claims.map(({ tokenHash }) => tokenHash)];
  // Subqueries and not joins, which leaves the planner little to think about.
  const rows = (await query(Prisma.sql`
    SELECT (
      SELECT row_to_json(own) FROM (
        SELECT s.id, s.player_id AS "playerId", s.game, s.mode, s.league_id AS "leagueId",
               s.started_at AS "startedAt", s.run,
               (SELECT laps FROM decks WHERE player_id = s.player_id AND name = s.deck) AS deck
        FROM sessions s
        WHERE s.id = claim.id AND s.player_id = (SELECT player_id FROM tokens WHERE hash = claim.hash)
      ) own
    ) AS own
    FROM unnest(${ids}::uuid[], ${hashes}::text[]) WITH ORDINALITY AS claim(id, hash, number)
    ORDER BY number`)) as { own: (Omit<OwnSession, 'startedAt'> & { startedAt: string }) | null }[];

  return rows.map(({ own }) =>
    own ? { ...own, startedAt: new Date(`${own.startedAt}Z`) } : undefined,
  );
}

/**
 * Writes each new run, with its move's log row if there was a move, provided that the session is
 * still as it was read. False means that another request got there first, and nothing was written.
 */
async function writeChanges(query: Query, writes: readonly Write[]): Promise<boolean[]> {
  // The large values go as lines of JSON, which need no second round of escaping.
  const lines = (pick: (change: Change) => unknown) => Prisma.sql`
    unnest(string_to_array(${writes.map(({ change }) => JSON.stringify(pick(change))).join('\n')}, chr(10)))`;

  // The sessions are locked first and in order of id, so that two batches cannot deadlock on them.
  const rows = (await query(Prisma.sql`
    WITH changed AS (
      UPDATE sessions s
      SET seq = c.seq, status = c.status, run = c.run::json,
          slot = CASE WHEN c.keeps_slot THEN s.slot END
      FROM ROWS FROM (
        json_to_recordset(${JSON.stringify(writes.map(toRecord))}::text::json) AS (
          id uuid, "readSeq" int, seq int, status text, "keepsSlot" boolean, at float8, move json,
          "questionId" int, text text, "right" boolean, typed boolean, "durationMs" float8),
        ${lines(({ run }) => run)},
        ${lines(({ deck }) => deck)}
      ) WITH ORDINALITY AS c(id, read_seq, seq, status, keeps_slot, at, move,
                             question_id, text, correct, typed, duration_ms, run, laps, number)
      WHERE s.id = c.id AND s.seq = c.read_seq AND s.status = 'playing' AND s.id = ANY(ARRAY(
        SELECT id FROM sessions WHERE id = ANY(${writes.map(({ session }) => session.id)}::uuid[])
        ORDER BY id FOR NO KEY UPDATE))
      RETURNING s.player_id, s.deck, c.*
    ), logged AS (
      INSERT INTO moves (session_id, seq, at_ms, move, question_id, text, correct, typed, duration_ms)
      SELECT id, seq, at, move, question_id, text, correct, typed, duration_ms
      FROM changed WHERE seq > read_seq
    ), dealt AS (
      UPDATE decks d SET laps = c.laps::json FROM changed c
      WHERE c.laps <> '' AND d.player_id = c.player_id AND d.name = c.deck
    )
    SELECT number::int FROM changed`)) as { number: number }[];

  const written = new Set(rows.map(({ number }) => number - 1));
  return writes.map((_, index) => written.has(index));
}

function toRecord({ session, change: { run, verdict } }: Write) {
  return {
    id: session.id,
    readSeq: session.run.seq,
    seq: run.seq,
    status: run.status,
    // A daily session keeps its slot for good, which is what allows only one try.
    keepsSlot: run.status === 'playing' || puzzleDay(session) !== undefined,
    at: run.at,
    move: run.lastMove,
    ...verdict,
  };
}
