// Which pictures are a player's, and how many they may have.
import { LIMITS } from '@drawbridge/contract';
import { Prisma, type Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';

const MEGABYTE = 1024 ** 2;
/** Until then, an upload that is in no set may still be on its way into one. */
const UNSAVED_MS = 10 * 60_000;

/** The ids of the pictures that some questions name, to select from in raw SQL. */
export const picturesOf = (questionsWhere: Prisma.Sql) => Prisma.sql`
  SELECT unnest(ARRAY[content ->> 'picture', content ->> 'explanationPicture']) AS id
  FROM questions WHERE content ?| '{picture,explanationPicture}' AND ${questionsWhere}`;

/** The pictures of a set, each as the least of a question. */
export const picturedIn = (db: Db, setId: string) => db.$queryRaw<{ picture: string }[]>`
  SELECT DISTINCT id AS picture FROM (${picturesOf(Prisma.sql`set_id = ${setId} AND NOT retired`)}) p
  WHERE id IS NOT NULL`;

const inSetsOf = (playerId: string) =>
  Prisma.sql`set_id IN (SELECT id FROM sets WHERE owner_id = ${playerId}::uuid)`;

const uploadedBy = (playerId: string) =>
  Prisma.sql`SELECT picture_id FROM picture_uploads WHERE player_id = ${playerId}::uuid`;

/** Those in their sets, and their recent uploads. One that they use twice counts once. */
export async function usedBytes(db: Db, playerId: string): Promise<number> {
  const [{ used }] = await db.$queryRaw<[{ used: number }]>`
    SELECT coalesce(sum(size), 0)::float8 AS used FROM pictures WHERE id IN (
      ${uploadedBy(playerId)} UNION
      ${picturesOf(Prisma.sql`NOT retired AND ${inSetsOf(playerId)}`)})`;
  return used;
}

/** Call after adding pictures, in the same transaction, and holding `lockPlayer`. */
export async function checkPictureQuota(tx: Db, playerId: string, now: Date): Promise<void> {
  const isOver = async () => (await usedBytes(tx, playerId)) > LIMITS.libraryPictureBytes;
  if (!(await isOver())) return;
  const createdAt = { lt: new Date(now.getTime() - UNSAVED_MS) };
  await tx.pictureUpload.deleteMany({ where: { playerId, createdAt } });
  if (!(await isOver())) return;
  throw new Problem(
    'limit_reached',
    `Your pictures may take ${LIMITS.libraryPictureBytes / MEGABYTE} MB in all, and there is no room for more. Remove some, or delete a set. A new picture counts for ten minutes even so.`,
  );
}

/** Anyone can sign up, so a quota for each player does not protect the disk. */
export async function checkSiteQuota(tx: Db, megabytes: number): Promise<void> {
  const { _sum } = await tx.picture.aggregate({ _sum: { size: true } });
  if ((_sum.size ?? 0) <= megabytes * MEGABYTE) return;
  throw new Problem('limit_reached', 'This site has no room for more pictures. Tell its host.');
}

/** A league's owners read its report, whoever's the questions were. */
export async function isOwnPicture(db: Db, playerId: string, id: string): Promise<boolean> {
  const contests = Prisma.sql`
    contests WHERE league_id IN (
      SELECT id FROM leagues JOIN memberships ON league_id = id
      WHERE player_id = ${playerId}::uuid AND (is_co_owner OR owner_id = player_id))`;
  const [{ isOwn }] = await db.$queryRaw<[{ isOwn: boolean }]>`
    SELECT ${id}::text IN (${uploadedBy(playerId)})
      OR EXISTS (SELECT FROM (${picturesOf(inSetsOf(playerId))}) p WHERE id = ${id})
      OR EXISTS (
        SELECT FROM (${picturesOf(Prisma.sql`set_id IN (SELECT set_id FROM ${contests})`)}) p
        WHERE id = ${id})
      OR EXISTS (SELECT FROM ${contests} AND strpos(questions::text, ${id}) > 0) AS "isOwn"`;
  return isOwn;
}
