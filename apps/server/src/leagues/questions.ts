// A league's castle follows a set: one from an owner's library, or one that an upload made for it.
import { randomUUID } from 'node:crypto';
import type { ConfirmUpload, OwnQuestion, UploadPreview } from '@drawbridge/contract';
import type { Db, Rows } from '../database/client.ts';
import { lockPlayer } from '../database/locks.ts';
import { Problem } from '../http/problem.ts';
import { openImport, stageBatch, takeStaged } from '../questions/imports.ts';
import { mergeIntoSet } from '../questions/set-merge.ts';
import { readAllQuestions, withMarking } from '../questions/store.ts';
import type { UploadReading } from '../questions/uploads/read.ts';
import type { Services } from '../services.ts';
import { emptyContest } from '../sessions/upkeep.ts';
import { checkLibrary, recordChange, requireSetsOn } from '../sets/quota.ts';
import { requireOwnSet } from '../sets/read.ts';
import { deleteSet, forkSet, keepInLibrary } from '../sets/write.ts';
import { lockLeague } from './access.ts';
import { castleId, setOf } from './castle.ts';

/** `ownerId` is the owner or co-owner who acts, and whose library is used. */
type League = Pick<Rows.League, 'id' | 'name' | 'ownerId'>;

/** The owner's lock also keeps their library as it is. */
function changeQuestions<Result>(
  { db }: Services,
  league: League,
  change: (tx: Db, set: Rows.QuestionSet | null) => Promise<Result>,
): Promise<Result> {
  return db.$transaction(async (tx) => {
    await lockPlayer(tx, league.ownerId);
    await lockLeague(tx, league.id);
    return change(tx, await setOf(tx, league.id));
  });
}

export function stageUpload(
  services: Services,
  league: League,
  reading: UploadReading,
): Promise<UploadPreview> {
  return changeQuestions(services, league, async (tx, set) => {
    const { id: setId } = set ?? (await createSet(tx, league));
    const upload = { setId, leagueId: league.id, faults: reading.faults.length };
    const key = await openImport(tx, services.clock(), upload);
    await stageBatch(
      tx,
      key,
      reading.questions.map(({ question }) => question),
    );
    return { id: key.id, ...reading };
  });
}

function createSet(tx: Db, { id, name, ownerId }: League) {
  const contests = { connect: { id: castleId(id) } };
  return tx.questionSet.create({
    data: { id: randomUUID(), name, ownerId, status: 'copy', contests },
  });
}

/** It changes this league alone, so it forks a set of the library. Only `afresh` deletes answers. */
export function confirmUpload(
  services: Services,
  league: League,
  { upload: id, skipInvalid, afresh }: ConfirmUpload,
): Promise<void> {
  requireSetsOn(services.settings);
  const now = services.clock();
  const contestId = castleId(league.id);

  return changeQuestions(services, league, async (tx, current) => {
    if (afresh) await emptyContest(tx, contestId);
    const staged = await takeStaged(tx, { id, set: current }, { skipInvalid, now });
    const { ownerId, name } = league;
    const set =
      staged.set.status === 'library'
        ? await forkSet(tx, { ...staged.set, name }, { contestId, ownerId })
        : await takeSet(tx, league, staged.set);

    const data = { status: 'upload', marking: 'forgiving' } as const;
    await tx.questionSet.update({ where: { id: set.id }, data });
    await mergeIntoSet(tx, set.id, staged.questions, { replace: true, now });
    await recordChange(tx, set, now);
    if (set.status === 'copy') await checkLibrary(tx, ownerId);
  });
}

/**
 * Has the castle ask a set of the library or, with null, the bank. Its board and its answers stay,
 * and so does an upload that it asked before.
 */
export function chooseSet(services: Services, league: League, id: string | null): Promise<void> {
  return changeQuestions(services, league, async (tx, current) => {
    const setId = id === null ? null : (await requireOwnSet(tx, id, league.ownerId)).id;
    if (setId === (current?.id ?? null)) return;

    if (setId) await keepInLibrary(tx, setId);
    await tx.contest.update({ where: { id: castleId(league.id) }, data: { setId } });
    if (current?.status === 'upload') await keepInLibrary(tx, current.id);
    if (current?.status === 'copy') await deleteSet(tx, current);
  });
}

/** Puts the copy that a league kept of a deleted set into the library, where it can be edited. */
export function adoptCopy(services: Services, league: League): Promise<void> {
  requireSetsOn(services.settings);
  return changeQuestions(services, league, async (tx, set) => {
    if (!set) throw new Problem('not_found', 'The league has no questions of its own.');
    await keepInLibrary(tx, (await takeSet(tx, league, set)).id);
    await checkLibrary(tx, league.ownerId);
  });
}

/** Makes the castle's set this owner's. One that is in another's library stays there, and is forked. */
async function takeSet(tx: Db, { id, ownerId }: League, set: Rows.QuestionSet) {
  if (set.ownerId === ownerId) return set;
  if (set.status === 'copy')
    return tx.questionSet.update({ where: { id: set.id }, data: { ownerId } });
  await keepInLibrary(tx, set.id);
  return forkSet(tx, set, { contestId: castleId(id), ownerId });
}

/** If the castle's set is this player's, the league's owner gets a copy. Hold `lockLeague`. */
export async function releaseSet(tx: Db, league: League, playerId: string): Promise<void> {
  const set = await setOf(tx, league.id);
  if (set?.ownerId === playerId) await takeSet(tx, league, set);
}

/**
 * Takes the castle's games, board and report, and its set unless the library keeps that. The caller
 * holds `lockLeague`.
 */
export async function removeQuestions(tx: Db, leagueId: string): Promise<void> {
  await emptyContest(tx, castleId(leagueId));
  // Locked, so that an edit either has kept it by now or will find it gone.
  await tx.$executeRaw`
    SELECT 1 FROM sets WHERE id = (SELECT set_id FROM contests WHERE id = ${castleId(leagueId)})
    FOR NO KEY UPDATE`;
  const set = await setOf(tx, leagueId);
  await tx.contest.updateMany({ where: { id: castleId(leagueId) }, data: { setId: null } });
  if (set && set.status !== 'library') await deleteSet(tx, set);
}

/** Each has the id that the report shows, and `storedId`, by which its answers are kept. */
export async function readQuestions(db: Db, leagueId: string) {
  const set = await setOf(db, leagueId);
  if (!set) return [];
  return (await readAllQuestions(db, set.id)).map(({ id, formerId, originalId, content }) => ({
    ...(withMarking(content, set.marking) as OwnQuestion),
    id: formerId ?? originalId ?? id,
    storedId: originalId ?? id,
  }));
}
