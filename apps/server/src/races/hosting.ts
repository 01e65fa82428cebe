// Making, changing and repeating a race.
import { randomUUID } from 'node:crypto';
import {
  CLIMB_QUESTIONS,
  LIMITS,
  RACE_CODE_LENGTH,
  type NewRace,
  type Player,
  type RaceChange,
  type RaceSettings,
} from '@drawbridge/contract';
import { RULES } from '@drawbridge/games';
import { requireKinds } from '@drawbridge/questions';
import { asJson, type Db, type Prisma } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { lockLeague, requireMember, type Access } from '../leagues/access.ts';
import { lockUnbannedPlayer } from '../players/bans.ts';
import { identify } from '../players/guests.ts';
import { randomCode } from '../players/invitation-codes.ts';
import { keysOf } from '../players/names.ts';
import { requireTopics } from '../questions/topics.ts';
import type { SessionServices } from '../sessions/session.ts';
import { noSuchSet, requirePlayableSet } from '../sets/read.ts';
import { lockSettledRace } from './heats.ts';
import { requireHost, statusAt, type Plan, type StoredRace } from './store.ts';

const DAY_MS = 24 * 60 * 60_000;
const DEFAULT_PLAN: Plan = { topics: [], rules: 'sprint', heats: 3, minutes: 2, teams: 0 };

/** The parts of a plan that the settings name. Call it before locking, as it may load a set. */
async function readSettings(
  services: SessionServices,
  { set: id, topics, rules, heats, minutes, teams }: RaceSettings,
  hostId: string | undefined,
): Promise<Partial<Plan>> {
  const given = Object.entries({ rules, heats, minutes, teams });
  const plan = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  if (id && topics?.length) throw new Problem('invalid_request', 'Give a set or topics, not both.');
  if (topics?.length) {
    requireTopics(services.cache.bank, topics, 'topics');
    return { ...plan, set: undefined, topics: [...new Set(topics)] };
  }
  if (id === null) return { ...plan, set: undefined, ...(topics && { topics }) };
  if (id === undefined) return { ...plan, ...(topics && { topics }) };

  if (!hostId) throw noSuchSet();
  const set = await requirePlayableSet(services.db, id, hostId);
  const size = (await services.cache.set(set)).length;
  if (size === 0) throw new Problem('invalid_request', 'That set has no questions yet.');
  return {
    ...plan,
    topics: [],
    set: { id: set.id, name: set.name, isShort: size < CLIMB_QUESTIONS },
  };
}

export async function createRace(
  services: SessionServices,
  player: Player | undefined,
  request: NewRace,
) {
  const plan = { ...DEFAULT_PLAN, ...(await readSettings(services, request, player?.id)) };
  if (!plan.set && plan.topics.length === 0) requireKinds(services.cache.bank, RULES.castle.needs);

  return services.db.$transaction(async (tx) => {
    const now = services.clock();
    const { playerId, token, ...usual } = await identify(tx, player, request, now);
    const seat = request.league ? await requireOwnLeague(tx, request.league, playerId) : undefined;
    const leagueId = seat?.league.id;
    if (leagueId) await lockLeague(tx, leagueId);
    const { name } = seat ?? usual;
    const race = await insertRace(tx, { hostId: playerId, leagueId, plan, createdAt: now });

    const plays = request.hostPlays ?? !plan.set;
    const host = { id: randomUUID(), raceId: race.id, playerId, name, ...keysOf(name) };
    const team = plays && plan.teams > 0 ? 1 : null;
    await tx.racer.createMany({
      data: { ...host, role: plays ? 'racing' : 'presenting', team, number: 1, seenAt: now },
    });
    return { ...race, token };
  });
}

async function requireOwnLeague(tx: Db, id: string, playerId: string): Promise<Access> {
  const access = await requireMember(tx, id, playerId);
  if (access.isOwner) return access;
  throw new Problem('forbidden', "Only the league's owners may host its races.");
}

type NewRow = Pick<Prisma.RaceCreateManyInput, 'leagueId' | 'met' | 'locked' | 'code'> & {
  hostId: string;
  plan: Plan;
  createdAt: Date;
};

async function insertRace(tx: Db, row: NewRow): Promise<{ id: string; code: string }> {
  const since = new Date(row.createdAt.getTime() - DAY_MS);
  const made = await tx.race.count({ where: { hostId: row.hostId, createdAt: { gt: since } } });
  if (made >= LIMITS.racesPerDay) {
    const detail = `You have made ${made} races in a day, which is the most. Delete one first.`;
    throw new Problem('limit_reached', detail);
  }

  for (let code = row.code; ; code = null) {
    const race = { id: randomUUID(), code: code ?? randomCode(RACE_CODE_LENGTH) };
    const data = { met: [], ...row, ...race, plan: asJson(row.plan) };
    if ((await tx.race.createMany({ data, skipDuplicates: true })).count > 0) return race;
  }
}

export async function changeRace(
  services: SessionServices,
  id: string,
  playerId: string,
  change: RaceChange,
): Promise<void> {
  const settings = await readSettings(services, change, playerId);

  await services.db.$transaction(async (tx) => {
    const race = await lockSettledRace(tx, services, id);
    const host = requireHost(race, playerId);
    checkChange(race, change, services.clock());

    const plan = { ...race.plan, ...settings };
    const { locked } = change;
    await tx.race.updateMany({ where: { id }, data: { plan: asJson(plan), locked } });

    // The author of a set knows its answers.
    const plays = change.hostPlays ?? (settings.set && !race.plan.set ? false : undefined);
    if (plays !== undefined) {
      const role = plays ? 'racing' : 'presenting';
      await tx.racer.updateMany({ where: { id: host.id }, data: { role } });
    }
    if (plays !== undefined || plan.teams !== race.plan.teams) await dealTeams(tx, id, plan.teams);
  });
}

function checkChange(race: StoredRace, change: RaceChange, now: Date): void {
  const played = race.heats.length;
  if (played === 0) return;

  const fixed = Object.keys(change).find((key) => !['locked', 'heats', 'minutes'].includes(key));
  if (fixed) throw new Problem('not_applicable', `${fixed}: cannot change once a race has begun.`);
  if (change.heats === undefined || change.heats === race.plan.heats) return;
  if (statusAt(race, now) === 'over') throw new Problem('not_applicable', 'The race is over.');
  if (change.heats < played) {
    throw new Problem('invalid_request', `heats: cannot be fewer than the ${played} begun.`);
  }
}

/** In turn, in the order of joining. */
async function dealTeams(tx: Db, raceId: string, teams: number): Promise<void> {
  await tx.$executeRaw`
    UPDATE racers SET team = dealt.team FROM (
      SELECT id, CASE WHEN role = 'racing' THEN 1 + (
        row_number() OVER (PARTITION BY role ORDER BY number) - 1) % nullif(${teams}::int, 0) END AS team
      FROM racers WHERE race_id = ${raceId}::uuid
    ) dealt WHERE racers.id = dealt.id`;
}

/** The code passes on, so that the one on the wall still works. Asking again gives the same race. */
export function rematch(services: SessionServices, id: string, hostId: string) {
  return services.db.$transaction(async (tx) => {
    await lockUnbannedPlayer(tx, hostId);
    const race = await lockSettledRace(tx, services, id);
    requireHost(race, hostId);
    if (race.leagueId) await requireOwnLeague(tx, race.leagueId, hostId);
    const now = services.clock();

    const made = race.nextId && (await tx.race.findUnique({ where: { id: race.nextId } }));
    if (made) return { id: made.id, code: made.code ?? '' };
    if (statusAt(race, now) !== 'over')
      throw new Problem('not_applicable', 'The race is not over.');

    await tx.race.updateMany({ where: { id }, data: { code: null } });
    const { code, leagueId, plan, locked, met } = race;
    const next = await insertRace(tx, {
      code,
      hostId,
      leagueId,
      plan,
      locked,
      met,
      createdAt: now,
    });
    await tx.race.updateMany({ where: { id }, data: { nextId: next.id } });
    await tx.racer.createMany({
      data: race.racers
        .filter(({ role }) => role !== 'left')
        .map((racer) => ({ ...racer, id: randomUUID(), raceId: next.id })),
    });
    return next;
  });
}
