// Making, copying, changing and deleting whole sets.
import { randomUUID } from 'node:crypto';
import { LIMITS, type QuestionSet, type SetChange } from '@drawbridge/contract';
import type { Db, Rows } from '../database/client.ts';
import { lockPlayer } from '../database/locks.ts';
import { Problem } from '../http/problem.ts';
import { lockUnbannedPlayer } from '../players/bans.ts';
import type { Services } from '../services.ts';
import { emptyContest } from '../sessions/upkeep.ts';
import { soloId } from './solo.ts';
import { checkLibrary, recordChange, requireSetsOn } from './quota.ts';
import { describeSet, requireOwnSet } from './read.ts';

/** Every change to a set in a library passes through here. */
export function changeSet<Result>(
  { db, settings, clock }: Services,
  { id, playerId }: { id: string; playerId: string },
  change: (tx: Db, set: Rows.QuestionSet) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(async (tx) => {
    await lockUnbannedPlayer(tx, playerId);
    const set = await requireOwnSet(tx, id, playerId);
    requireSetsOn(settings);
    await keepInLibrary(tx, set.id);
    const result = await change(tx, set);
    await recordChange(tx, set, clock());
    return result;
  });
}

/** From now on, the set outlives the league that it came with. */
export async function keepInLibrary(tx: Db, id: string): Promise<void> {
  await tx.questionSet.updateMany({ where: { id }, data: { status: 'library' } });
}

/** Every new set in a library is made here. `make` gives it its row and its questions. */
export function addSet(
  { db, settings, clock }: Services,
  playerId: string,
  make: (tx: Db) => Promise<Rows.QuestionSet>,
): Promise<QuestionSet> {
  requireSetsOn(settings);
  return db.$transaction(async (tx) => {
    await lockUnbannedPlayer(tx, playerId);
    const set = await make(tx);
    const changedAt = clock();
    await recordChange(tx, set, changedAt);
    await checkLibrary(tx, playerId);
    return describeSet(tx, { ...set, changedAt });
  });
}

export async function changeSettings(
  tx: Db,
  set: Rows.QuestionSet,
  { was, ...data }: SetChange,
): Promise<void> {
  for (const field of ['name', 'marking'] as const) {
    if (was?.[field] === undefined || [was[field], data[field]].includes(set[field])) continue;
    throw new Problem('stale_edit', `The set's ${field} has been changed to “${set[field]}”.`);
  }
  await tx.questionSet.update({ where: { id: set.id }, data });
}

export function nameOfCopy(name: string): string {
  const suffix = ' (copy)';
  return name.slice(0, LIMITS.setNameLength - suffix.length).toWellFormed() + suffix;
}

/** A new set with the same questions, which have no answers yet. */
export async function copySet(
  tx: Db,
  { id: from, marking }: Rows.QuestionSet,
  { name, ownerId }: { name: string; ownerId: string },
): Promise<Rows.QuestionSet> {
  const set = await tx.questionSet.create({ data: { id: randomUUID(), name, ownerId, marking } });
  await tx.$executeRaw`
    INSERT INTO questions (scope, set_id, identity, content)
    SELECT ${set.id}::text, ${set.id}::text, identity, content
    FROM questions WHERE scope = ${from} AND NOT retired ORDER BY id`;
  return set;
}

/**
 * Gives a league's contest a copy of its set for itself alone. Each copied question goes on under
 * its original's id, so answers, decks and games in progress need no change.
 */
export async function forkSet(
  tx: Db,
  { id: from, name, marking, bytes }: Rows.QuestionSet,
  { contestId, ownerId }: { contestId: string; ownerId: string },
): Promise<Rows.QuestionSet> {
  const contests = { connect: { id: contestId } };
  const set = await tx.questionSet.create({
    data: { id: randomUUID(), name, ownerId, marking, bytes, status: 'copy', contests },
  });
  await tx.$executeRaw`
    INSERT INTO questions (scope, set_id, identity, content, retired, former_id, original_id)
    SELECT ${set.id}::text, ${set.id}::text, identity, content, retired, former_id,
           coalesce(original_id, id)
    FROM questions WHERE scope = ${from} ORDER BY id`;
  return set;
}

/** The leagues that ask a set, locked, with the contest by which each does. */
const lockLeaguesOf = (tx: Db, setId: string) => tx.$queryRaw<
  { contestId: string; ownerId: string }[]
>`
  SELECT c.id AS "contestId", l.owner_id AS "ownerId"
  FROM contests c JOIN leagues l ON l.id = c.league_id
  WHERE c.set_id = ${setId} ORDER BY l.id FOR UPDATE OF l`;

/** Takes its owner's own games of it too. No league loses an answer. Hold `lockPlayer`. */
export async function deleteSet(
  tx: Db,
  set: Rows.QuestionSet,
  { leaguesKeepCopies } = { leaguesKeepCopies: true },
): Promise<void> {
  const leagues = await lockLeaguesOf(tx, set.id);
  if (leaguesKeepCopies) for (const league of leagues) await forkSet(tx, set, league);
  await emptyContest(tx, soloId(set.id));
  await tx.contest.deleteMany({ where: { id: soloId(set.id) } });
  await tx.questionSet.deleteMany({ where: { id: set.id } });
}

export function deleteOwnSet({ db }: Services, id: string, playerId: string): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await deleteSet(tx, await requireOwnSet(tx, id, playerId));
  });
}

/** For deleting a player, once their own leagues are gone. The cascade takes the rest. */
export async function deleteSetsOf(tx: Db, ownerId: string): Promise<void> {
  const inUse = await tx.questionSet.findMany({ where: { ownerId, contests: { some: {} } } });
  for (const set of inUse) await deleteSet(tx, set);
}
