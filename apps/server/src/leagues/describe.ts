import type { League } from '@drawbridge/contract';
import type { Db, Prisma } from '../database/client.ts';
import { creditsIn } from '../questions/store.ts';
import { noSuchLeague, ownedBy, type Access } from './access.ts';
import { castleId, setOf } from './castle.ts';
import { listMembers, SHOWN } from './members.ts';

type Selection = Pick<Prisma.LeagueFindManyArgs, 'where' | 'orderBy' | 'take'>;

/** Members know an owner by their name in the league, and the host by their public name. */
export async function summariseLeagues(
  db: Db,
  selection: Selection,
  reader: 'member' | 'host' = 'member',
) {
  const leagues = await db.league.findMany(selection);
  const owners = await db.$queryRaw<{ id: string; member: string; host: string }[]>`
    SELECT l.id, m.name AS member, p.name AS host FROM leagues l
    JOIN players p ON p.id = l.owner_id
    JOIN memberships m ON m.league_id = l.id AND m.player_id = l.owner_id
    WHERE l.id = ANY(${leagues.map(({ id }) => id)}::uuid[])`;

  // Prisma's `_count` would count the rows of every league before it joined these.
  const where = { leagueId: { in: leagues.map(({ id }) => id) } };
  const members = await db.membership.groupBy({
    by: ['leagueId'],
    where: { ...where, ...SHOWN },
    _count: true,
  });
  const questions = await db.$queryRaw<{ contestId: string; size: number }[]>`
    SELECT c.id AS "contestId",
           (SELECT count(*)::int FROM questions WHERE scope = c.set_id AND NOT retired) AS size
    FROM contests c WHERE c.id = ANY(${leagues.map(({ id }) => castleId(id))}::text[])`;

  return leagues.map(({ id, name, createdAt }) => ({
    id,
    name,
    owner: owners.find((owner) => owner.id === id)?.[reader] ?? '',
    memberCount: members.find(({ leagueId }) => leagueId === id)?._count ?? 0,
    questionCount: questions.find(({ contestId }) => contestId === castleId(id))?.size ?? 0,
    createdAt: createdAt.toISOString(),
  }));
}

export async function listLeaguesOf(db: Db, playerId: string) {
  const seats = await db.membership.findMany({ where: { playerId } });
  const where = { id: { in: seats.map(({ leagueId }) => leagueId) } };
  const leagues = await summariseLeagues(db, { where, orderBy: { createdAt: 'desc' } });
  const owned = await db.league.findMany({
    where: { ...where, ...ownedBy(playerId) },
    select: { id: true },
  });
  return leagues.map((league) => ({
    ...league,
    isOwner: owned.some(({ id }) => id === league.id),
    nickname: seats.find(({ leagueId }) => leagueId === league.id)?.name ?? '',
  }));
}

export async function describeLeague(
  db: Db,
  { league, playerId, isOwner }: Access,
): Promise<League> {
  const { id, ownerId, code, locked, unlistsNewcomers, revealsAnswers } = league;
  const [summary] = await summariseLeagues(db, { where: { id } });
  if (!summary) throw noSuchLeague();

  const set = await setOf(db, id);
  const credits = set ? await creditsIn(db, set.id) : [];
  const described = { ...summary, credits, members: await listMembers(db, id) };
  if (!isOwner) return described;

  const barred = await db.formerMember.findMany({
    where: { leagueId: id, barred: true, ...SHOWN },
    orderBy: { name: 'asc' },
  });
  const removed = barred.map(({ playerId, name }) => ({ id: playerId, name }));
  const onBoards = await db.membership.findMany({
    where: { leagueId: id, player: { unlisted: false, bannedAt: null } },
    select: { playerId: true },
  });
  const listed = onBoards.map((member) => member.playerId);
  const owned = { ownerId, listed, code, locked, unlistsNewcomers, revealsAnswers, removed };
  // An empty copy only holds the preview of a first upload.
  const hasSet = set && (set.status !== 'copy' || summary.questionCount > 0);
  if (!hasSet) return { ...described, owned };

  const isAnothers = set.status !== 'copy' && set.ownerId !== playerId;
  const holder = described.members.find((member) => member.id === set.ownerId);
  const keeper = isAnothers ? (holder?.name ?? summary.owner) : undefined;
  return { ...described, owned: { ...owned, set: { ...set, keeper } } };
}
