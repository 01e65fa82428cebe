// The two statements that begin a session, each a single round trip.
import type { Db } from '../database/client.ts';
import type { StoredDeck } from './dealer.ts';
import type { SessionKind, StoredSession } from './stored.ts';

interface Footing {
  /** The session of this kind that is still being played. */
  openId: string | null;
  /** The session that holds the slot: the open one, or a daily one that has ended. */
  holderId: string | null;
  laps: StoredDeck | null;
}

export interface Seat {
  playerId: string;
  slot: string;
  deck: string;
}

export async function readFooting(
  tx: Db,
  { playerId, slot, deck }: Seat,
  { game, mode, leagueId }: SessionKind,
): Promise<Footing> {
  const [footing] = await tx.$queryRaw<[Footing]>`
    SELECT
      (SELECT id FROM sessions
       WHERE player_id = p.id AND slot IS NOT NULL AND status = 'playing' AND game = ${game}
         AND mode = ${mode} AND league_id IS NOT DISTINCT FROM ${leagueId}::uuid) AS "openId",
      (SELECT id FROM sessions WHERE player_id = p.id AND slot = ${slot}) AS "holderId",
      (SELECT laps FROM decks WHERE player_id = p.id AND name = ${deck}) AS laps
    FROM (SELECT ${playerId}::uuid AS id) p`;
  return footing;
}

/** `laps` is the player's deck, if it is new or has changed. */
export async function insertSession(
  tx: Db,
  { playerId, slot, deck }: Seat,
  session: StoredSession,
  laps: StoredDeck | undefined,
): Promise<void> {
  const { id, game, mode, leagueId, startedAt, run } = session;
  await tx.$executeRaw`
    WITH dealt AS (
      INSERT INTO decks (player_id, name, league_id, laps)
      SELECT ${playerId}::uuid, ${deck}::text, ${leagueId}::uuid, ${JSON.stringify(laps ?? {})}::json
      WHERE ${laps !== undefined}::boolean
      ON CONFLICT (player_id, name) DO UPDATE SET laps = excluded.laps
    )
    INSERT INTO sessions (id, player_id, game, mode, league_id, slot, deck, seq, status, run, started_at)
    VALUES (${id}::uuid, ${playerId}::uuid, ${game}, ${mode}, ${leagueId}::uuid, ${slot}, ${deck},
            ${run.seq}, ${run.status}, ${JSON.stringify(run)}::json, ${startedAt}::timestamp)`;
}
