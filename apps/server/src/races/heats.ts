// Starting and ending heats. No timer does either: whoever reads a race next ends a heat that is due.
import { RACE_MODE } from '@drawbridge/contract';
import { RULES } from '@drawbridge/games';
import { pileSource, type PiledQuestion } from '@drawbridge/questions';
import type { Db } from '../database/client.ts';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import type { SessionServices, StoredSession } from '../sessions/session.ts';
import { closeTogether, lockSessions, startTogether } from '../sessions/together.ts';
import { heatId, readStack } from './contest.ts';
import { activityOf, isEveryoneThere, isHostGone, type LiveRun } from './presence.ts';
import { readRaceSet, stackHeat } from './questions.ts';
import { scoreHeat } from './scoring.ts';
import {
  entrantsOf,
  lockRace,
  noSuchRace,
  openHeat,
  readRace,
  requireHost,
  requireRacer,
  statusAt,
  type Heat,
  type StoredRace,
} from './store.ts';

const COUNTDOWN_MS = 3_000;
/** Enough for an evening of rematches. */
const MET_KEPT = 1_000;

/** Asking again, while the heat is on or with the `number` of one that has been, does nothing. */
export async function startHeat(
  services: SessionServices,
  id: string,
  playerId: string,
  number?: number,
): Promise<void> {
  const { db, cache, clock } = services;
  const before = isId(id) && (await readRace(db, id));
  if (!before) throw noSuchRace();
  requireRacer(before, playerId);
  const set = await readRaceSet(services, before);

  const planChanged = await db.$transaction(async (tx) => {
    const race = await lockSettledRace(tx, services, id);
    if (race.plan.set?.id !== before.plan.set?.id) return true;

    const now = clock();
    const status = statusAt(race, now);
    const standsIn = race.heats.length > 0 && isHostGone(race, activityOf(race), now);
    (standsIn ? requireRacer : requireHost)(race, playerId);
    if (openHeat(race) || (number !== undefined && number <= race.heats.length)) return false;
    if (status === 'over') throw new Problem('not_applicable', 'The race is over.');

    const racing = race.racers.filter(({ role }) => role === 'racing');
    if (racing.length === 0) throw new Problem('not_applicable', 'Nobody has joined yet.');

    const { stack, setup } = stackHeat(cache, race, set);
    const contestId = heatId(race.id, race.heats.length + 1);
    const startsAt = new Date(clock().getTime() + COUNTDOWN_MS);
    const endsAt = new Date(startsAt.getTime() + Math.ceil(race.plan.minutes * 60_000));
    const place = { raceId: race.id, number: race.heats.length + 1, contestId };
    const heat = { ...place, setup, startsAt, endsAt, scores: null };

    await insertHeat(tx, race, heat, stack);
    const players = racing.map(({ playerId }) => playerId);
    await enterHeat(tx, heat, players, stack);
    return false;
  });
  if (planChanged) await startHeat(services, id, playerId, number);
}

/** In SQL, as Prisma would copy the stack value by value, and compile a new plan for it. */
function insertHeat(tx: Db, { leagueId }: StoredRace, heat: Heat, stack: PiledQuestion[]) {
  const { raceId, number, contestId, setup, startsAt, endsAt } = heat;
  return tx.$executeRaw`
    WITH contest AS (
      INSERT INTO contests (id, league_id, questions)
      VALUES (${contestId}, ${leagueId}::uuid, ${JSON.stringify(stack)}::text::json)
    )
    INSERT INTO heats (race_id, number, contest_id, setup, starts_at, ends_at)
    VALUES (${raceId}::uuid, ${number}, ${contestId}, ${JSON.stringify(setup)}::text::jsonb,
            ${startsAt}::timestamp, ${endsAt}::timestamp)`;
}

export async function enterHeat(
  tx: Db,
  { contestId, setup, startsAt, endsAt }: Heat,
  playerIds: string[],
  stack?: PiledQuestion[],
): Promise<void> {
  const { source } = pileSource(stack ?? (await readStack(tx, contestId)));
  const { sharedSeed } = setup;
  const start = { contestId, setup, source, sharedSeed, startedAt: startsAt, closesAt: endsAt };
  await startTogether(tx, { ...start, game: 'castle', mode: RACE_MODE }, playerIds);
}

export function endHeat(services: SessionServices, id: string, playerId: string, number?: number) {
  return services.db.$transaction(async (tx) => {
    const race = await lockRace(tx, id);
    requireHost(race, playerId);
    const heat = openHeat(race);
    if (!heat || (number ?? heat.number) !== heat.number) return;
    await closeHeat(tx, services, race, heat, await lockSessions(tx, heat.contestId));
  });
}

/** `lockRace`, after which a heat whose time is up has been ended. */
export async function lockSettledRace(tx: Db, services: SessionServices, id: string) {
  const race = await lockRace(tx, id);
  const heat = openHeat(race);
  if (!heat || services.clock() < heat.endsAt) return race;
  await closeHeat(tx, services, race, heat, await lockSessions(tx, heat.contestId));
  return lockRace(tx, id);
}

/** Ends the heat if it is due. Of two servers that try at once, the second finds it done. */
export function settleRace(services: SessionServices, id: string, trustAbsence = false) {
  return services.db.$transaction(async (tx) => {
    const race = await lockSettledRace(tx, services, id);
    const heat = openHeat(race);
    if (!heat) return;
    const sessions = await lockSessions(tx, heat.contestId);
    const activity = activityOf(race, runsOf(sessions));
    if (isEveryoneThere(race, activity, services.clock(), trustAbsence)) {
      await closeHeat(tx, services, race, heat, sessions);
    }
  });
}

function runsOf(sessions: StoredSession[]): Map<string, LiveRun> {
  const runs = new Map<string, LiveRun>();
  for (const { playerId, game, run } of sessions) {
    const progress = RULES[game].progress?.(run.state);
    if (progress) runs.set(playerId, { status: run.status, progress });
  }
  return runs;
}

/** The sessions are locked, so a move either counts here or finds its game over. */
async function closeHeat(
  tx: Db,
  services: SessionServices,
  race: StoredRace,
  { contestId, endsAt }: Heat,
  sessions: StoredSession[],
): Promise<void> {
  const endedAt = new Date(Math.min(services.clock().getTime(), endsAt.getTime()));
  await closeTogether(tx, services, sessions, endedAt);

  const scores = scoreHeat(entrantsOf(race), runsOf(sessions));
  const { dealt } = pileSource(await readStack(tx, contestId));
  const asked = new Set(
    sessions.flatMap(({ run }) => dealt(run.random.counters).map(({ id }) => id)),
  );
  const met = [...race.met.filter((id) => !asked.has(id)), ...asked].filter((id) => id > 0);
  await tx.$executeRaw`
    WITH scored AS (
      UPDATE heats SET ends_at = ${endedAt}::timestamp, scores = ${JSON.stringify(scores)}::text::jsonb
      WHERE contest_id = ${contestId}
    )
    UPDATE races SET met = ${met.slice(-MET_KEPT)}::int[] WHERE id = ${race.id}::uuid`;
}
