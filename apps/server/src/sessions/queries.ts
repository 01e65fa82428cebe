// A move is these two statements. They are raw SQL because each must be a single round trip.
import type { Run, Verdict } from '@drawbridge/games';
import type { Db } from '../database/client.ts';
import type { StoredDeck } from './dealer.ts';
import { fromRow, type SessionRow, type StoredSession } from './stored.ts';

/** The session with its player's deck, if the token is its owner's. */
export async function findOwnSession(
  db: Db,
  id: string,
  tokenHash: string,
): Promise<{ session: StoredSession; deck: StoredDeck } | undefined> {
  const [row] = await db.$queryRaw<(SessionRow & { deck: StoredDeck })[]>`
    SELECT s.id, s.player_id AS "playerId", s.game, s.mode, s.started_at AS "startedAt", s.run,
           s.league_id AS "leagueId", d.laps AS deck
    FROM sessions s
    JOIN tokens t ON t.player_id = s.player_id
    JOIN decks d ON d.player_id = s.player_id AND d.name = s.deck
    WHERE s.id = ${id}::uuid AND t.hash = ${tokenHash}`;
  return row && { session: fromRow(row), deck: row.deck };
}

export interface Change {
  run: Run;
  verdict?: Verdict;
  /** Only if a question was drawn. */
  deck?: StoredDeck;
}

/**
 * Writes the new run, with its move's log row if there was a move, provided that the session is
 * still as it was read. False means that another request got there first, and nothing was written.
 */
export async function writeChange(
  db: Db,
  session: StoredSession,
  { run, verdict, deck }: Change,
): Promise<boolean> {
  const move = run.seq > session.run.seq ? JSON.stringify(run.lastMove) : null;
  const deckJson = deck ? JSON.stringify(deck) : null;

  const written = await db.$queryRaw<unknown[]>`
    WITH changed AS (
      UPDATE sessions
      SET seq = ${run.seq}, status = ${run.status}, run = ${JSON.stringify(run)}::json
      WHERE id = ${session.id}::uuid AND seq = ${session.run.seq} AND status = 'playing'
      RETURNING id, player_id, deck, seq
    ), logged AS (
      INSERT INTO moves (session_id, seq, at_ms, move, question_id, text, correct, typed, duration_ms)
      SELECT id, seq, ${run.at}::float8, ${move}::json, ${verdict?.questionId ?? null}::int,
             ${verdict?.text ?? null}::text, ${verdict?.right ?? null}::boolean,
             ${verdict?.typed ?? null}::boolean, ${verdict?.durationMs ?? null}::float8
      FROM changed WHERE ${move !== null}::boolean
    ), dealt AS (
      UPDATE decks d SET laps = ${deckJson}::json
      FROM changed c
      WHERE ${deckJson !== null}::boolean AND d.player_id = c.player_id AND d.name = c.deck
    )
    SELECT seq FROM changed`;
  return written.length > 0;
}
