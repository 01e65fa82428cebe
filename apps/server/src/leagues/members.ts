import type { Member } from '@drawbridge/contract';
import type { Db, PrismaClient, Rows } from '../database/client.ts';
import { lockPlayer } from '../database/locks.ts';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import { emptyContest, leaveContest } from '../sessions/upkeep.ts';
import { lockLeague } from './access.ts';
import { castleId } from './castle.ts';
import { removeQuestions } from './questions.ts';

/** A banned player is shown to nobody. */
export const SHOWN = { player: { bannedAt: null } } as const;

export async function listMembers(db: Db, leagueId: string): Promise<Member[]> {
  const league = await db.league.findUnique({ where: { id: leagueId }, select: { ownerId: true } });
  const members = await db.membership.findMany({
    where: { leagueId, ...SHOWN },
    select: { playerId: true, name: true, isCoOwner: true },
    orderBy: [{ joinedAt: 'asc' }, { playerId: 'asc' }],
  });
  return members.map(({ playerId: id, name, isCoOwner }) => ({
    id,
    name,
    isOwner: isCoOwner || id === league?.ownerId,
  }));
}

/** Their games of the league's castle go too. Their results and answers count again if they return. */
export async function endMembership(
  db: PrismaClient,
  league: Rows.League,
  playerId: string,
  how: 'left' | 'removed',
): Promise<void> {
  const noSuchMember = new Problem('not_found', 'The league has no such member.');
  if (!isId(playerId)) throw noSuchMember;
  if (playerId.toLowerCase() === league.ownerId) {
    throw new Problem('invalid_request', 'An owner cannot leave their league, only delete it.');
  }

  const membership = { leagueId: league.id, playerId };
  await db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await lockLeague(tx, league.id);
    const seat = await tx.membership.findFirst({ where: membership });
    if (!seat) throw noSuchMember;
    await tx.membership.deleteMany({ where: membership });
    await leaveContest(tx, castleId(league.id), playerId);
    const barred = how === 'removed';
    await tx.formerMember.createMany({ data: { ...membership, name: seat.name, barred } });
  });
}

export async function deleteLeague(tx: Db, id: string): Promise<void> {
  await lockLeague(tx, id);
  // In the order of the locks, which the cascade would not keep. It would lose the bank's counts too.
  await tx.$executeRaw`SELECT 1 FROM races WHERE league_id = ${id}::uuid ORDER BY id FOR UPDATE`;
  for (const contest of await tx.contest.findMany({
    where: { leagueId: id },
    select: { id: true },
  })) {
    await emptyContest(tx, contest.id);
  }
  await removeQuestions(tx, id);
  await tx.league.deleteMany({ where: { id } });
}

/** For deleting a player. Their place in other leagues goes by cascade, so those are locked too. */
export async function deleteLeaguesOf(tx: Db, playerId: string): Promise<void> {
  const joined = await tx.$queryRaw<{ id: string; isOwner: boolean }[]>`
    SELECT id, owner_id = player_id AS "isOwner" FROM leagues JOIN memberships ON league_id = id
    WHERE player_id = ${playerId}::uuid ORDER BY id FOR UPDATE OF leagues`;
  for (const { id, isOwner } of joined) if (isOwner) await deleteLeague(tx, id);
}
