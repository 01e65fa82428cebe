import type { Member } from '@drawbridge/contract';
import type { Db, Prisma, Rows } from '../database/client.ts';
import { emptyContest } from '../sessions/upkeep.ts';
import { CO_OWNER, lockLeague } from './access.ts';
import { releaseSet, removeQuestions } from './questions.ts';

const IN_ORDER: Prisma.MembershipOrderByWithRelationInput[] = [
  { joinedAt: 'asc' },
  { playerId: 'asc' },
];

/** A banned player is shown to nobody. */
export const SHOWN = { player: { bannedAt: null } } as const;

export async function listMembers(db: Db, leagueId: string): Promise<Member[]> {
  const league = await db.league.findUnique({ where: { id: leagueId }, select: { ownerId: true } });
  const members = await db.membership.findMany({
    where: { leagueId, ...SHOWN },
    select: { playerId: true, name: true, isCoOwner: true },
    orderBy: IN_ORDER,
  });
  return members.map(({ playerId: id, name, isCoOwner }) => ({
    id,
    name,
    isOwner: isCoOwner || id === league?.ownerId,
  }));
}

/** The co-owner who joined first, to whom a league passes if its owner deletes their name. */
export const heirOf = (db: Db, leagueId: string) =>
  db.membership.findFirst({ where: { leagueId, ...CO_OWNER }, orderBy: IN_ORDER });

/** The old owner stays as a co-owner. Hold `lockLeague`. */
export async function passOn(tx: Db, league: Rows.League, heirId: string): Promise<void> {
  const seatOf = (playerId: string) => ({ leagueId: league.id, playerId });
  await tx.league.updateMany({ where: { id: league.id }, data: { ownerId: heirId } });
  await tx.membership.updateMany({ where: seatOf(league.ownerId), data: { isCoOwner: true } });
  const data = { isCoOwner: false, seatCodeHash: null };
  await tx.membership.updateMany({ where: seatOf(heirId), data });
  await releaseSet(tx, { ...league, ownerId: heirId }, league.ownerId);
}

export async function deleteLeague(tx: Db, id: string): Promise<void> {
  await lockLeague(tx, id);
  // In the order of the locks, which the cascade would not keep. It would lose the bank's counts too.
  await tx.$executeRaw`SELECT 1 FROM races WHERE league_id = ${id}::uuid ORDER BY id FOR UPDATE`;
  for (const contest of await tx.contest.findMany({
    where: { leagueId: id },
    select: { id: true },
    orderBy: { id: 'asc' },
  })) {
    await emptyContest(tx, contest.id);
  }
  await removeQuestions(tx, id);
  await tx.league.deleteMany({ where: { id } });
}

/** For deleting a player. Their place in other leagues goes by cascade, so those are locked too. */
export async function deleteLeaguesOf(tx: Db, playerId: string): Promise<void> {
  await tx.$executeRaw`
    SELECT 1 FROM leagues JOIN memberships ON league_id = id
    WHERE player_id = ${playerId}::uuid ORDER BY id FOR UPDATE OF leagues`;
  for (const league of await tx.league.findMany({ where: { ownerId: playerId } })) {
    const heir = await heirOf(tx, league.id);
    // Even past the heir's limit on leagues, which is no reason to lose a class's marks.
    await (heir ? passOn(tx, league, heir.playerId) : deleteLeague(tx, league.id));
  }
}
