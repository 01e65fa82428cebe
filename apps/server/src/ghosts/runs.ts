// Who may see a castle run. Its splits are kept with its result, so they outlive its session.
import { CASTLE, type CastleLevel, type PastRun } from '@drawbridge/contract';
import type { Db, Prisma } from '../database/client.ts';
import { isId } from '../database/ids.ts';
import { castleId } from '../leagues/castle.ts';

/** Whatever else is gone, even for its own player. */
const RACEABLE = {
  game: 'castle',
  // Not the heat of a race or an assignment, which have other rules.
  mode: { in: Object.keys(CASTLE.modes) },
  OR: [{ contestId: null }, { contest: { assignment: null } }],
  standing: { in: ['counted', 'unranked'] },
  player: { bannedAt: null },
} satisfies Prisma.ResultWhereInput;

interface CastleDetail {
  splits: number[];
  falls: number;
  furthestLevel: CastleLevel;
}

export async function findRun(db: Db, id: string, viewerId?: string): Promise<PastRun | undefined> {
  if (!isId(id)) return undefined;
  const row = await db.result.findFirst({
    where: { id, ...RACEABLE },
    include: { player: { select: { name: true, nickname: true, unlisted: true } } },
  });
  if (!row) return undefined;

  const { playerId, player, contestId, isPublic } = row;
  const leagues = viewerId ? await leaguesInCommon(db, playerId, viewerId) : [];
  const league = leagues.find(({ id }) => castleId(id) === contestId);
  // A league's boards also show its unlisted members.
  const isOnTheirBoards = isPublic ? !player.unlisted || leagues.length > 0 : league !== undefined;
  const mine = playerId === viewerId;
  if (!(mine || row.shared || (row.standing === 'counted' && isOnTheirBoards))) return undefined;

  // Whoever found it on a league's board knows its player by their name there.
  const seat = league ?? (player.unlisted && !mine ? leagues[0] : undefined);
  const { splits, falls, furthestLevel } = row.detail as unknown as CastleDetail;
  return {
    id: row.id,
    name: seat?.name ?? player.nickname ?? player.name,
    mine,
    mode: row.mode,
    league: league?.id,
    status: row.status as PastRun['status'],
    timeMs: row.timeMs,
    splits,
    falls,
    furthestLevel,
    finishedAt: row.finishedAt.toISOString(),
  };
}

/** Gives nothing unless it is the player's own. */
export async function shareRun(db: Db, id: string, playerId: string): Promise<PastRun | undefined> {
  const run = await findRun(db, id, playerId);
  if (!run?.mine) return undefined;
  await db.result.updateMany({ where: { id }, data: { shared: true } });
  return run;
}

/** Each with the first player's name in it. */
const leaguesInCommon = (db: Db, one: string, other: string) => db.$queryRaw<
  { id: string; name: string }[]
>`
  SELECT a.league_id AS id, a.name FROM memberships a JOIN memberships b USING (league_id)
  WHERE a.player_id = ${one}::uuid AND b.player_id = ${other}::uuid ORDER BY a.joined_at DESC`;
