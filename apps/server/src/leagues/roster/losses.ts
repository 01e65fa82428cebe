// What a deletion would take, so that it can be said first. A mark is one player's in one assignment.
import type { MarkHolder, PlayerLosses } from '@drawbridge/contract';
import type { Db } from '../../database/client.ts';
import { ownedBy } from '../access.ts';
import { heirOf, SHOWN } from '../members.ts';

/** Former members too, whose marks wait for them. The owners' own tries are not marks. */
export const markHolders = (db: Db, leagueId: string) => db.$queryRaw<MarkHolder[]>`
  SELECT coalesce(m.name, f.name, p.name) AS name, held.marks
  FROM (
    SELECT t.player_id, count(DISTINCT t.assignment_id)::int AS marks
    FROM attempts t JOIN assignments a ON a.id = t.assignment_id
    WHERE a.league_id = ${leagueId}::uuid GROUP BY t.player_id
  ) held
  JOIN leagues l ON l.id = ${leagueId}::uuid AND l.owner_id <> held.player_id
  JOIN players p ON p.id = held.player_id AND p.banned_at IS NULL
  LEFT JOIN memberships m ON m.league_id = l.id AND m.player_id = p.id
  LEFT JOIN former_members f ON f.league_id = l.id AND f.player_id = p.id
  WHERE m.is_co_owner IS NOT TRUE ORDER BY 1`;

export const countMarks = (db: Db, leagueId: string, playerId: string) =>
  db.assignment.count({ where: { leagueId, attempts: { some: { playerId } } } });

export async function playerLosses(db: Db, playerId: string): Promise<PlayerLosses> {
  const losses: PlayerLosses = { deleted: [], passedOn: [], ownMarks: [] };
  const listed = { select: { id: true, name: true }, orderBy: { name: 'asc' } } as const;

  for (const league of await db.league.findMany({ ...listed, where: { ownerId: playerId } })) {
    const heir = await heirOf(db, league.id);
    if (heir) {
      losses.passedOn.push({ ...league, heir: heir.name });
      continue;
    }
    const otherMembers = await db.membership.count({
      where: { leagueId: league.id, playerId: { not: playerId }, ...SHOWN },
    });
    losses.deleted.push({ ...league, otherMembers, holders: await markHolders(db, league.id) });
  }

  const where = {
    assignments: { some: { attempts: { some: { playerId } } } },
    NOT: ownedBy(playerId),
  };
  for (const league of await db.league.findMany({ ...listed, where })) {
    losses.ownMarks.push({ ...league, marks: await countMarks(db, league.id, playerId) });
  }
  return losses;
}
