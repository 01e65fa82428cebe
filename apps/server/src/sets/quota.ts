// How much a player may keep. The caller holds `lockPlayer`, so two requests cannot both slip in.
import { LIMITS } from '@drawbridge/contract';
import type { Db, Rows } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { checkPictureQuota, picturedIn } from '../pictures/quota.ts';
import { requirePictures } from '../pictures/store.ts';
import type { Settings } from '../settings.ts';
import { inLibraryOf } from './read.ts';

const megabytes = (bytes: number) => `${bytes / 1024 ** 2} MB`;
const full = (detail: string) => new Problem('limit_reached', detail);

export function requireSetsOn({ playerSets }: Settings): void {
  if (playerSets) return;
  throw new Problem(
    'forbidden',
    "The site's host has turned off writing and uploading players' sets.",
  );
}

export async function quotaUsed(db: Db, playerId: string) {
  const { _count, _sum } = await db.questionSet.aggregate({
    where: { ...inLibraryOf(playerId), quotaExempt: false },
    _count: true,
    _sum: { bytes: true },
  });
  return { sets: _count, bytes: _sum.bytes ?? 0 };
}

/** Call once a set has come into a library. */
export async function checkLibrary(tx: Db, playerId: string): Promise<void> {
  const { sets, bytes } = await quotaUsed(tx, playerId);
  if (sets > LIMITS.setsOwned) {
    throw full(`You have ${LIMITS.setsOwned} sets, which is the most. Delete one first.`);
  }
  if (bytes > LIMITS.libraryBytes) {
    const most = megabytes(LIMITS.libraryBytes);
    throw full(`Your sets may hold ${most} of text in all. Delete some questions or a set first.`);
  }
}

/** Call after any change to a set's questions. A change that shrinks a set is always allowed. */
export async function recordChange(tx: Db, set: Rows.QuestionSet, now: Date): Promise<void> {
  const [{ count, bytes }] = await tx.$queryRaw<[{ count: number; bytes: number }]>`
    SELECT count(*)::int, coalesce(sum(octet_length(content::text)), 0)::int AS bytes
    FROM questions WHERE scope = ${set.id} AND NOT retired`;
  await tx.questionSet.update({
    where: { id: set.id },
    data: { bytes, changedAt: now, revision: { increment: 1 } },
  });

  if (count > LIMITS.setQuestions) {
    throw full(`A set holds at most ${LIMITS.setQuestions} questions. Put the rest in another.`);
  }
  await requirePictures(tx, await picturedIn(tx, set.id));
  if (bytes > set.bytes && set.ownerId) await checkPictureQuota(tx, set.ownerId, now);
  if (bytes <= set.bytes || set.quotaExempt || !set.ownerId) return;
  if (bytes > LIMITS.setBytes) {
    throw full(`A set holds at most ${megabytes(LIMITS.setBytes)} of text. Split it in two.`);
  }
  await checkLibrary(tx, set.ownerId);
}
