// A move is these two statements. Each serves any number of moves in a single round trip.
import type { Run, Verdict } from '@drawbridge/games';
import { batched } from '../database/batching.ts';
import type { Db } from '../database/client.ts';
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

export function sessionQueries(db: Db) {
  return {
    findOwn: batched((claims: readonly Claim[]) => findOwnSessions(db, claims)),
    write: batched((writes: readonly Write[]) => writeChanges(db, writes)),
  };
}

export type SessionQueries = ReturnType<typeof sessionQueries>;

/** Each session with its player's deck, if the token is its owner's. */
async function findOwnSessions(
  db: Db,
  claims: readonly Claim[],
): Promise<(OwnSession | undefined)[]> {
  // The rows come as one piece of JSON, which spares Prisma mapping each value.
  const [{ found }] = await db.$queryRaw<[{ found: string }]>`
    SELECT json_agg((
      SELECT row_to_json(own) FROM (
        SELECT s.id, s.player_id AS "playerId", s.game, s.mode, s.league_id AS "leagueId",
               s.started_at AS "startedAt", s.run,
               (SELECT laps FROM decks WHERE player_id = s.player_id AND name = s.deck) AS deck
        FROM sessions s
        WHERE s.id = claim.id AND s.player_id = (SELECT player_id FROM tokens WHERE hash = claim.hash)
      ) own
    ) ORDER BY claim.number)::text AS found
    FROM unnest(${claims.map(({ id }) => id)}::uuid[], ${claims.map(({ tokenHash }) => tokenHash)}::text[])
      WITH ORDINALITY AS claim(id, hash, number)`;

  const rows = JSON.parse(found) as (
    (Omit<OwnSession, 'startedAt'> & { startedAt: string }) | null
  )[];
  return rows.map((row) =>
    row ? { ...row, startedAt: new Date(`${row.startedAt}Z`) } : undefined,
  );
}

/**
 * Writes each new run, with its move's log row if there was a move, provided that the session is
 * still as it was read. False means that another request got there first, and nothing was written.
 */
export async function writeChanges(db: Db, writes: readonly Write[]): Promise<boolean[]> {
  // The sessions are locked first and in order of id, so that two batches cannot deadlock on them.
  const [{ written }] = await db.$queryRaw<[{ written: number[] }]>`
    WITH changed AS (
      UPDATE sessions s
      SET seq = c.seq, status = c.status, run = c.run::json,
          slot = CASE WHEN c."keepsSlot" THEN s.slot END
      FROM json_to_recordset(${JSON.stringify(writes.map(toRecord))}::text::json) AS c(
        number int, id uuid, "readSeq" int, seq int, status text, run text, "keepsSlot" boolean,
        laps text, at float8, move text,
        "questionId" int, text text, "right" boolean, typed boolean, "durationMs" float8)
      WHERE s.id = c.id AND s.seq = c."readSeq" AND s.status = 'playing' AND s.id = ANY(ARRAY(
        SELECT id FROM sessions WHERE id = ANY(${writes.map(({ session }) => session.id)}::uuid[])
        ORDER BY id FOR NO KEY UPDATE))
      RETURNING s.player_id, s.deck, c.*
    ), logged AS (
      INSERT INTO moves (session_id, seq, at_ms, move, question_id, text, correct, typed, duration_ms)
      SELECT id, seq, at, move::json, "questionId", text, "right", typed, "durationMs"
      FROM changed WHERE seq > "readSeq"
    ), dealt AS (
      UPDATE decks d SET laps = c.laps::json FROM changed c
      WHERE c.laps IS NOT NULL AND d.player_id = c.player_id AND d.name = c.deck
    )
    SELECT ARRAY(SELECT number FROM changed) AS written`;
  return writes.map((_, number) => written.includes(number));
}

function toRecord({ session, change: { run, verdict, deck } }: Write, number: number) {
  return {
    ...verdict,
    number,
    id: session.id,
    readSeq: session.run.seq,
    seq: run.seq,
    status: run.status,
    run: JSON.stringify(run),
    // A daily session keeps its slot for good, which is what allows only one try.
    keepsSlot: run.status === 'playing' || puzzleDay(session) !== undefined,
    laps: deck && JSON.stringify(deck),
    at: run.at,
    move: JSON.stringify(run.lastMove),
  };
}
