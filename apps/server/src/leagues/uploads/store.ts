import { randomUUID } from 'node:crypto';
import type { ConfirmUpload, OwnQuestion, UploadPreview } from '@drawbridge/contract';
import { identityOf } from '@drawbridge/questions';
import { asJson, type Db, type PrismaClient } from '../../database/client.ts';
import { Problem } from '../../http/problem.ts';
import { lockLeague } from '../locks.ts';
import type { UploadReading } from './read.ts';

/** Kept in the database, so that any server can take the confirmation. */
export async function stageUpload(
  db: PrismaClient,
  leagueId: string,
  reading: UploadReading,
): Promise<UploadPreview> {
  const id = randomUUID();
  const questions = asJson(reading.questions.map(({ question }) => question));
  await db.$transaction(async (tx) => {
    await lockLeague(tx, leagueId);
    await tx.leagueUpload.deleteMany({ where: { leagueId } });
    await tx.leagueUpload.createMany({
      data: { leagueId, id, questions, faults: reading.faults.length },
    });
  });
  return { id, ...reading };
}

export function confirmUpload(
  db: PrismaClient,
  leagueId: string,
  { upload: id, skipInvalid, afresh }: ConfirmUpload,
): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockLeague(tx, leagueId);
    const upload = await tx.leagueUpload.findUnique({ where: { leagueId, id } });
    if (!upload)
      throw new Problem('not_found', 'That preview is out of date. Upload the file again.');

    const questions = upload.questions as OwnQuestion[];
    if (questions.length === 0) {
      throw new Problem('invalid_request', 'The file holds no question that the castle can ask.');
    }
    if (upload.faults > 0 && !skipInvalid) {
      throw new Problem('invalid_request', 'The file has faults. Mend them, or set skipInvalid.');
    }
    if (afresh) await forgetGames(tx, leagueId);
    await replaceQuestions(tx, leagueId, questions);
    await tx.leagueUpload.deleteMany({ where: { leagueId } });
  });
}

export function removeQuestions(db: PrismaClient, leagueId: string): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockLeague(tx, leagueId);
    await forgetGames(tx, leagueId);
    await replaceQuestions(tx, leagueId, []);
  });
}

/** A question that comes again with the same answer keeps its id, and so its record. */
async function replaceQuestions(tx: Db, leagueId: string, questions: OwnQuestion[]): Promise<void> {
  const rows = questions.map((content) => ({
    identity: `${identityOf(content)} ${content.answer}`,
    content,
  }));
  await tx.leagueQuestion.deleteMany({
    where: { leagueId, identity: { notIn: rows.map(({ identity }) => identity) } },
  });
  await tx.$executeRaw`
    INSERT INTO league_questions (league_id, identity, content)
    SELECT ${leagueId}::uuid, identity, content
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS q(identity text, content json)
    ON CONFLICT (league_id, identity) DO UPDATE SET content = excluded.content`;
  await tx.league.updateMany({ where: { id: leagueId }, data: { revision: { increment: 1 } } });
}

async function forgetGames(tx: Db, leagueId: string): Promise<void> {
  const members = await tx.membership.findMany({ where: { leagueId } });
  // Sessions and decks are indexed by their player.
  const where = { leagueId, playerId: { in: members.map(({ playerId }) => playerId) } };
  await tx.session.deleteMany({ where });
  await tx.deck.deleteMany({ where });
  await tx.result.deleteMany({ where: { leagueId } });
  await tx.leagueAnswer.deleteMany({ where: { question: { leagueId } } });
}
