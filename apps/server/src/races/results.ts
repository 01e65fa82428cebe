// Looking back at races: a list of them, and one's results as a spreadsheet.
import { TEAM_NAMES, type RaceList } from '@drawbridge/contract';
import { toSafeCsv } from '@drawbridge/questions/formats';
import type { Prisma } from '../database/client.ts';
import { requireMember } from '../leagues/access.ts';
import type { Services } from '../services.ts';
import { statusOf, type Plan, endedHeats } from './store.ts';
import type { RaceView } from './view.ts';
import { placeRacers } from './scoring.ts';

const PAGE_SIZE = 20;

export async function listRaces(
  { db, clock }: Services,
  playerId: string,
  { league, cursor }: { league?: string; cursor?: string },
): Promise<RaceList> {
  const mine: Prisma.RacerWhereInput = { playerId, role: { not: 'removed' } };
  if (league !== undefined) await requireMember(db, league, playerId);

  const rows = await db.race.findMany({
    where: league === undefined ? { racers: { some: mine } } : { leagueId: league },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    // The row past the page is the next page's first.
    take: PAGE_SIZE + 1,
    cursor: cursor ? { id: cursor } : undefined,
    omit: { met: true },
    include: {
      racers: { where: mine, select: { id: true } },
      heats: { select: { startsAt: true, endsAt: true }, orderBy: { number: 'asc' } },
      _count: { select: { racers: { where: { role: { in: ['racing', 'left'] } } } } },
    },
  });

  const now = clock();
  const races = rows.slice(0, PAGE_SIZE).map(({ id, code, heats, hostId, createdAt, ...row }) => {
    const plan = row.plan as unknown as Plan;
    const isOpen = heats.some(({ endsAt }) => endsAt > now);
    return {
      id,
      code: code ?? undefined,
      status: statusOf({ plan, heats }, now, isOpen),
      set: plan.set && { name: plan.set.name },
      topics: plan.topics,
      league: row.leagueId ?? undefined,
      racerCount: row._count.racers,
      isHost: hostId === playerId,
      joined: row.racers.length > 0,
      createdAt: createdAt.toISOString(),
    };
  });
  return { races, next: rows[PAGE_SIZE]?.id };
}

export function resultsCsv({ race, standings }: RaceView): string {
  const heats = endedHeats(race);
  const hasTeams = race.plan.teams > 0;
  const isLesson = race.heats.some(({ setup }) => setup.rules === 'lesson');
  const perHeat = ['place', 'points', 'seconds to the dragon', ...(isLesson ? ['right'] : [])];

  const headings = [
    ...['Place', 'Name', ...(hasTeams ? ['Team'] : []), 'Points'],
    ...heats.flatMap((_, index) => perHeat.map((what) => `Heat ${index + 1} ${what}`)),
  ];
  const rows = placeRacers(standings, heats).map(({ racer, place, points }) => [
    ...[place, racer.name, ...(hasTeams ? [TEAM_NAMES[(racer.team ?? 0) - 1]] : []), points],
    ...heats.flatMap(({ [racer.id]: score }) => {
      // Whole numbers, which a spreadsheet reads alike in every language.
      const seconds = score?.timeMs && Math.floor(score.timeMs / 1_000);
      return [score?.place, score?.points, seconds, score?.right].slice(0, perHeat.length);
    }),
  ]);
  return toSafeCsv([headings, ...rows.map((row) => row.map((cell) => String(cell ?? '')))]);
}
