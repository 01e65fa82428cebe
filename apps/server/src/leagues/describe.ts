import type { League } from '@drawbridge/contract';
import type { Db, Prisma } from '../database/client.ts';
import { creditsIn } from '../questions/store.ts';
import { noSuchLeague, type Access } from './access.ts';
import { castleId, setOf } from './castle.ts';
import { listMembers, SHOWN } from './members.ts';

type Selection = Pick<Prisma.LeagueFindManyArgs, 'where' | 'orderBy' | 'take'>;

export async function summariseLeagues(db: Db, selection: Selection) {
  const leagues = await db.league.findMany(selection);
  const owners = await db.$queryRaw<{ id: string; name: string }[]>`
    SELECT l.id, m.name FROM leagues l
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
    owner: owners.find((owner) => owner.id === id)?.name ?? '',
    memberCount: members.find(({ leagueId }) => leagueId === id)?._count ?? 0,
    questionCount: questions.find(({ contestId }) => contestId === castleId(id))?.size ?? 0,
    createdAt: createdAt.toISOString(),
  }));
}

export async function describeLeague(db: Db, { league, isOwner }: Access): Promise<League> {
  const { id, code, locked, unlistsNewcomers, revealsAnswers } = league;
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
  const owned = { code, locked, unlistsNewcomers, revealsAnswers, removed };
  // An empty copy only holds the preview of a first upload.
  const hasSet = set && (set.status !== 'copy' || summary.questionCount > 0);
  return { ...described, owned: { ...owned, ...(hasSet && { set }) } };
}
