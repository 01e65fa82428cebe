// Getting into a race, and out of it.
import { randomUUID } from 'node:crypto';
import { LIMITS, type JoinRace } from '@drawbridge/contract';
import type { Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { identify, usualName, type Caller } from '../players/guests.ts';
import { bareCode } from '../players/invitation-codes.ts';
import { requireFree } from '../players/nicknames.ts';
import type { SessionServices } from '../sessions/session.ts';
import { closeTogether, lockSessions } from '../sessions/together.ts';
import { enterHeat, lockSettledRace } from './heats.ts';
import {
  entrantsOf,
  lockRace,
  openHeat,
  readRace,
  requireHost,
  requireRacer,
  statusAt,
  type StoredRace,
} from './store.ts';

const noSuchCode = () =>
  new Problem('not_found', 'No race has that code. Check it, and try again.');

async function findByCode({ db, limits }: SessionServices, code: string, caller: Caller) {
  const where = { code: bareCode(code) };
  const found = await limits.guess(caller.address, caller.player?.id, () =>
    db.race.findUnique({ where, select: { id: true } }),
  );
  if (!found) throw noSuchCode();
  return found.id;
}

export async function readInvitation(services: SessionServices, code: string, caller: Caller) {
  const { db, clock } = services;
  const race = await readRace(db, await findByCode(services, code, caller));
  if (!race) throw noSuchCode();

  const { player } = caller;
  const racer = race.racers.find(({ playerId }) => playerId === player?.id);
  await checkWayIn(db, race, player?.id, clock());
  return {
    host: race.racers.find(({ playerId }) => playerId === race.hostId)?.name,
    status: statusAt(race, clock()),
    racerCount: entrantsOf(race).length,
    name:
      racer?.name ??
      (player && ((await leagueName(db, race, player.id))?.name ?? (await usualName(db, player)))),
    inLeague: race.leagueId !== null,
    id: racer && racer.role !== 'left' ? race.id : undefined,
  };
}

/** In a league's race, everyone goes by their name in the league. */
const leagueName = async (db: Db, { leagueId }: StoredRace, playerId: string) =>
  leagueId === null
    ? null
    : db.membership.findFirst({
        where: { leagueId, playerId },
        select: { name: true, caseKey: true, lookKey: true },
      });

/** Joining again changes nothing, but for the name while the race is in its lobby. */
export async function joinRace(services: SessionServices, request: JoinRace, caller: Caller) {
  const id = await findByCode(services, request.code, caller);

  return services.db.$transaction(async (tx) => {
    const now = services.clock();
    const { playerId, name, token } = await identify(tx, caller.player, request, now);
    const race = await lockSettledRace(tx, services, id);
    await checkWayIn(tx, race, playerId, now);

    const racer = race.racers.find((racer) => racer.playerId === playerId);
    if (!racer) {
      const number = (race.racers.at(-1)?.number ?? 0) + 1;
      const place = { id: randomUUID(), raceId: id, playerId, number, team: smallestTeam(race) };
      const named = (await leagueName(tx, race, playerId)) ?? freeName(race, playerId, name);
      await tx.racer.createMany({
        data: { ...place, ...named, role: 'racing', seenAt: now },
      });
    } else {
      const renames = request.nickname !== undefined && race.heats.length === 0 && !race.leagueId;
      const role = racer.role === 'left' ? 'racing' : racer.role;
      await tx.racer.updateMany({
        where: { id: racer.id },
        data: { role, seenAt: now, ...(renames && freeName(race, playerId, name)) },
      });
    }

    const heat = openHeat(race);
    if (heat && racer?.role !== 'presenting') await enterHeat(tx, heat, [playerId]);
    return { id, token };
  });
}

async function checkWayIn(db: Db, race: StoredRace, playerId: string | undefined, now: Date) {
  const refusal = (detail: string) => new Problem('race_closed', detail);
  const racer = race.racers.find((racer) => racer.playerId === playerId);
  if (racer?.role === 'removed') throw refusal('The host has removed you from this race.');
  if (racer) return;

  const { leagueId } = race;
  if (leagueId && !(playerId && (await db.membership.count({ where: { leagueId, playerId } })))) {
    throw refusal('This race is for the members of a league. Join the league first.');
  }
  if (statusAt(race, now) === 'over') {
    throw refusal('This race is over. The same code will work if its host races again.');
  }
  if (race.locked) throw refusal('This race is locked. Ask its host to unlock it.');
  if (entrantsOf(race).length >= LIMITS.racers) {
    throw new Problem('limit_reached', `This race is full, at ${LIMITS.racers} racers.`);
  }
}

function freeName({ racers }: StoredRace, playerId: string, name: string) {
  const others = racers.filter((other) => other.playerId !== playerId && other.role !== 'removed');
  return requireFree(name, others, 'race');
}

function smallestTeam({ plan, racers }: StoredRace): number | null {
  const size = (team: number) =>
    racers.filter((racer) => racer.role === 'racing' && racer.team === team).length;
  const teams = Array.from({ length: plan.teams }, (_, index) => index + 1);
  return teams.sort((a, b) => size(a) - size(b))[0] ?? null;
}

export function leaveRace({ db }: SessionServices, id: string, playerId: string) {
  return db.$transaction(async (tx) => {
    const race = await lockRace(tx, id);
    const where = { id: requireRacer(race, playerId).id };
    if (race.hostId === playerId) {
      throw new Problem(
        'invalid_request',
        'A host cannot leave their race, only end or delete it.',
      );
    }
    if (race.heats.length === 0) await tx.racer.deleteMany({ where });
    else await tx.racer.updateMany({ where, data: { role: 'left' } });
  });
}

export function removeRacer(
  services: SessionServices,
  id: string,
  hostId: string,
  racerId: string,
) {
  return services.db.$transaction(async (tx) => {
    const race = await lockSettledRace(tx, services, id);
    const host = requireHost(race, hostId);
    const racer = race.racers.find(({ id }) => id === racerId);
    if (!racer) throw new Problem('not_found', 'The race has no such racer.');
    if (racer === host) throw new Problem('invalid_request', 'A host cannot remove themselves.');

    await tx.racer.updateMany({ where: { id: racerId }, data: { role: 'removed' } });
    const heat = openHeat(race);
    if (!heat) return;
    const sessions = await lockSessions(tx, heat.contestId, racer.playerId);
    await closeTogether(tx, services, sessions, services.clock());
  });
}
