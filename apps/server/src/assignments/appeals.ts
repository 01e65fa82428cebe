// A member's "I was right". It stays open until it is turned down or a correction makes it right.
import type { Marks } from '@drawbridge/contract';
import { textKey } from '@drawbridge/questions';
import type { Db, PrismaClient, Rows } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { lockUnbannedPlayer } from '../players/bans.ts';
import { holdContest } from '../sessions/contest.ts';
import type { StoredSession } from '../sessions/session.ts';
import { groupBy, readFullAttempts, readMarker } from './attempts.ts';
import { countedOf, type Marker } from './marking.ts';
import { contestIdOf, requireAsMember, requireQuestion, type AssignedQuestion } from './store.ts';

/** Takes the text from the server's records. Without one, it is that of the attempt that counts. */
export function lodgeAppeal(
  db: PrismaClient,
  assignmentId: string,
  { playerId, questionId, text }: { playerId: string; questionId: number; text?: string },
): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockUnbannedPlayer(tx, playerId);
    await holdContest(tx, contestIdOf(assignmentId));
    const { assignment } = await requireAsMember(tx, assignmentId, playerId);
    const mark = await readMarker(tx, assignment);
    const attempts = await readFullAttempts(tx, assignment, mark, { playerId });
    const among = text === undefined ? [countedOf(attempts, assignment.countsBest)] : attempts;
    const given = among
      .flatMap((attempt) => attempt?.answers ?? [])
      .find(([id, typed]) => id === questionId && typed === (text ?? typed));
    if (!given) throw cannotAppeal();

    const appeal = { assignmentId, playerId, questionId, text: given[1] };
    const isWrong = mark([given]).some(([, , right]) => !right);
    if (isWrong && (await tx.markAppeal.count({ where: appeal })) === 0) {
      await tx.markAppeal.create({ data: appeal });
    }
  });
}

export async function appealMove(
  db: PrismaClient,
  assignmentId: string,
  { id: sessionId, playerId }: StoredSession,
  seq: number,
): Promise<void> {
  const move = await db.move.findFirst({ where: { sessionId, seq, correct: false } });
  if (!move?.questionId || move.text === null) throw cannotAppeal();
  await lodgeAppeal(db, assignmentId, { playerId, questionId: move.questionId, text: move.text });
}

const cannotAppeal = () => new Problem('not_applicable', 'That answer cannot be appealed.');

export const readUndecided = (db: Db, assignments: Rows.Assignment[]) =>
  db.markAppeal.findMany({
    where: { assignmentId: { in: assignments.map(({ id }) => id) }, dismissed: false },
    orderBy: { id: 'asc' },
  });

/** Appeals that share this are decided together. Options may differ by no more than a capital. */
function groupOf(questions: AssignedQuestion[], questionId: number, text: string): string {
  const { choices, marking } = requireQuestion(questions, questionId);
  return `${questionId}/${choices?.length ? text : textKey(text, marking)}`;
}

/** The most appealed first. `names` are those of the league's members, by id. */
export function groupAppeals(
  undecided: Rows.MarkAppeal[],
  { questions, mark }: { questions: AssignedQuestion[]; mark: Marker },
  names: Map<string, string>,
): Marks['appeals'] {
  const open = undecided.filter(
    ({ playerId, questionId, text }) =>
      names.has(playerId) && mark([[questionId, text, false]]).some(([, , right]) => !right),
  );
  const groups = groupBy(open, ({ questionId, text }) => groupOf(questions, questionId, text));
  return [...groups.values()]
    .flatMap((group) =>
      group.slice(0, 1).map(({ questionId, text }) => ({
        question: questionId,
        text,
        names: [...new Set(group.flatMap(({ playerId }) => names.get(playerId) ?? []))],
      })),
    )
    .sort((a, b) => b.names.length - a.names.length);
}

export async function dismissAppeals(
  db: Db,
  assignment: Rows.Assignment,
  questions: AssignedQuestion[],
  { question, text }: { question: number; text: string },
): Promise<void> {
  const group = groupOf(questions, question, text);
  const ids = (await readUndecided(db, [assignment]))
    .filter((appeal) => groupOf(questions, appeal.questionId, appeal.text) === group)
    .map(({ id }) => id);
  await db.markAppeal.updateMany({ where: { id: { in: ids } }, data: { dismissed: true } });
}
