// An admin's changes to single questions. Each runs inside `changeBank`.
import { isDeepStrictEqual } from 'node:util';
import {
  nativeQuestionSchema,
  QUESTION_FIELDS,
  uncodable,
  type NativeQuestion,
  type QuestionEdit,
} from '@drawbridge/contract';
import { identityOf } from '@drawbridge/questions';
import type { Db, Rows } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { validate } from '../http/validation.ts';
import { restartCount } from './answer-counts.ts';
import { findQuestion, noSuchQuestions } from './listing.ts';
import { toContent, toNative } from './rows.ts';

export async function addQuestion(tx: Db, question: NativeQuestion): Promise<Rows.Question> {
  return tx.question.create({ data: await admit(tx, question) });
}

export async function editQuestion(
  tx: Db,
  id: number,
  edit: QuestionEdit,
  now: Date,
): Promise<Rows.Question> {
  const old = await findQuestion(tx, id);
  const before = toNative(old);
  const columns = await admit(tx, applyEdit(before, edit), id);
  const after = toNative(columns);
  const changed = QUESTION_FIELDS.filter(
    (field) => !isDeepStrictEqual(before[field], after[field]),
  );

  if (columns.identity !== old.identity) {
    const identities = [old.identity, columns.identity];
    await tx.questionAlias.deleteMany({ where: { identity: { in: identities } } });
    await tx.questionAlias.createMany({
      data: identities.map((identity) => ({ identity, questionId: id })),
    });
  }
  if (columns.identity !== old.identity || changed.includes('answer'))
    await restartCount(tx, id, now);

  const edited = [...new Set([...old.edited, ...changed])];
  const withdrawn = [...old.withdrawn, ...old.accept].filter(
    (text) => !columns.accept.includes(text),
  );
  return tx.question.update({
    where: { id },
    data: { ...columns, edited, withdrawn, changedAt: now },
  });
}

export async function setRetired(
  tx: Db,
  ids: number[],
  retired: boolean,
  now: Date,
): Promise<Rows.Question[]> {
  const rows = await tx.question.updateManyAndReturn({
    where: { id: { in: ids } },
    data: { retired, changedAt: now },
  });
  const missing = ids.filter((id) => !rows.some((row) => row.id === id));
  if (missing.length > 0) throw noSuchQuestions(missing);
  return rows.sort((a, b) => a.id - b.id);
}

function applyEdit(
  old: NativeQuestion,
  { addAccept = [], addReject = [], ...edit }: QuestionEdit,
): NativeQuestion {
  const { accept = [], reject = [], ...rest } = { ...old, ...edit };
  // A text that is added to one list leaves the other.
  const extend = (list: string[], added: string[], moved: string[]) => [
    ...new Set([...list.filter((text) => !moved.includes(text)), ...added]),
  ];
  const question = {
    ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== null)),
    accept: extend(accept, addAccept, addReject),
    reject: extend(reject, addReject, addAccept),
  };
  return validate(nativeQuestionSchema, question, 'question');
}

/** The question's columns, once it is known to be askable and new, and its pack exists. */
async function admit(tx: Db, question: NativeQuestion, ownId?: number) {
  const obstacle = question.kind === 'cipher' && uncodable(question.answer);
  if (obstacle) throw new Problem('invalid_request', `It cannot be asked: ${obstacle}.`);

  const identity = identityOf(question);
  const twin = await tx.question.findUnique({ where: { identity } });
  if (twin && twin.id !== ownId) {
    const advice = twin.retired ? 'It is retired: restore it instead.' : 'Edit that one instead.';
    throw new Problem('duplicate_question', `Question ${twin.id} is the same question. ${advice}`);
  }
  await tx.pack.createMany({ data: { name: question.pack }, skipDuplicates: true });
  return { identity, ...toContent(question) };
}
