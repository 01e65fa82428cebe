// The little that each move in an assignment must know of it. Moves that arrive together share a query.
import { batched } from '../database/batching.ts';
import type { Driver } from '../database/driver.ts';

interface Terms {
  revision: number;
  opensAt: Date | null;
  dueAt: Date | null;
  holdsAnswers: boolean;
  /** Null if the player is not in the league. */
  isOwner: boolean | null;
}

type Row = Omit<Terms, 'opensAt' | 'dueAt'> & Record<'opensAt' | 'dueAt', string | null>;

const toDate = (utc: string | null) => (utc === null ? null : new Date(`${utc}Z`));

const TERMS = `
  SELECT (
    SELECT json_build_object(
      'revision', a.revision, 'opensAt', a.opens_at, 'dueAt', a.due_at,
      'holdsAnswers', a.holds_answers,
      'isOwner', (
        SELECT is_co_owner OR player_id = (SELECT owner_id FROM leagues WHERE id = a.league_id)
        FROM memberships WHERE league_id = a.league_id AND player_id = wanted.player_id))
    FROM assignments a WHERE a.id = wanted.id
  ) AS terms
  FROM unnest($1::uuid[], $2::uuid[]) WITH ORDINALITY AS wanted(id, player_id, number)
  ORDER BY number`;

export const termsQuery = (driver: Driver) =>
  batched(async (wanted: readonly { id: string; playerId?: string }[]) => {
    const columns = [wanted.map(({ id }) => id), wanted.map(({ playerId }) => playerId ?? null)];
    const { rows } = await driver.query(TERMS, columns);
    return (rows as { terms: Row | null }[]).map(
      ({ terms }): Terms | null =>
        terms && { ...terms, opensAt: toDate(terms.opensAt), dueAt: toDate(terms.dueAt) },
    );
  });
