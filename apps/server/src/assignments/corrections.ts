// Correcting a question: in one assignment, in others that ask it, and in the set that it came from.
import type { Correction, CorrectionEffect, Fix, ProposedCorrection } from '@drawbridge/contract';
import { asJson, type Db, type Rows } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { ownedBy } from '../leagues/access.ts';
import type { Services } from '../services.ts';
import { groupBy, readFullAttempts } from './attempts.ts';
import { findAssignments } from './describe.ts';
import { cannotFix, withFix } from './fixes.ts';
import { listMarked } from './marks.ts';
import { markerFor, markOf, tally } from './marking.ts';
import { findSetFix } from './set-fix.ts';
import { lockAssignment, readQuestions, requireQuestion, type AssignedQuestion } from './store.ts';

interface Revision {
  assignment: Rows.Assignment;
  before: AssignedQuestion[];
  after: AssignedQuestion[];
  size: number;
}

/** Nothing, if the assignment did not ask this very question or cannot take the fix. */
async function revise(db: Db, assignment: Rows.Assignment, asked: AssignedQuestion, fix: Fix) {
  const before = await readQuestions(db, assignment.contestId);
  const own = before.find(
    ({ id, prompt, picture }) =>
      id === asked.id && prompt === asked.prompt && picture === asked.picture,
  );
  const fixed = own && withFix(own, fix);
  if (!fixed) return undefined;

  const after = fixed === own ? before : before.map((each) => (each === own ? fixed : each));
  const size = after.filter(({ dropped }) => !dropped).length;
  return size > 0 ? { assignment, before, after, size } : undefined;
}

async function requireRevision(
  db: Db,
  assignment: Rows.Assignment,
  asked: AssignedQuestion,
  fix: Fix,
) {
  const revision = await revise(db, assignment, asked, fix);
  if (revision) return revision;
  if (fix.type !== 'drop') throw cannotFix(asked);
  throw new Problem('not_applicable', 'That is its last question. Delete the assignment instead.');
}

async function changesOf(db: Db, { assignment, before, after, size }: Revision) {
  const attempts = await readFullAttempts(db, assignment, markerFor(before));
  const byPlayer = groupBy(attempts, ({ playerId }) => playerId);
  const mark = markerFor(after);

  return (await listMarked(db, assignment.leagueId)).flatMap(({ id, name }) => {
    const own = byPlayer.get(id) ?? [];
    const again = own.map((attempt) => ({ ...attempt, ...tally(mark(attempt.answers)) }));
    const [from, to] = [markOf(own, assignment), markOf(again, { ...assignment, size })];
    const isSame = own.length === 0 || (from.right === to.right && from.of === to.of);
    return isSame ? [] : { id, name, from, to };
  });
}

const findOthers = (db: Db, { id, setId }: Rows.Assignment, playerId: string) =>
  findAssignments(db, { setId, id: { not: id }, league: ownedBy(playerId) });

export async function previewCorrection(
  services: Services,
  assignment: Rows.Assignment,
  playerId: string,
  { question, fix }: ProposedCorrection,
): Promise<CorrectionEffect> {
  const { db } = services;
  const asked = requireQuestion(await readQuestions(db, assignment.contestId), question);
  const changes = await changesOf(db, await requireRevision(db, assignment, asked, fix));

  const others = [];
  for (const other of await findOthers(db, assignment, playerId)) {
    const revision = await revise(db, other, asked, fix);
    if (!revision || revision.after === revision.before) continue;
    const { id, name, league } = other;
    others.push({ id, name, league: league.name, changes: await changesOf(db, revision) });
  }
  const setFix = await findSetFix(services, { setId: assignment.setId, playerId }, asked, fix);
  return { changes, others, set: setFix?.set };
}

export async function correct(
  services: Services,
  assignment: Rows.Assignment,
  playerId: string,
  { question, fix, alsoAssignments = [], alsoSet }: Correction,
): Promise<CorrectionEffect> {
  const { db } = services;
  const asked = requireQuestion(await readQuestions(db, assignment.contestId), question);
  await requireRevision(db, assignment, asked, fix);
  const chosen = (await findOthers(db, assignment, playerId)).filter(({ id }) =>
    alsoAssignments.includes(id),
  );
  if (chosen.length < new Set(alsoAssignments).size) {
    throw new Problem('not_found', 'One of the other assignments is gone, or no longer yours.');
  }

  // First, since the set may refuse it. Should the rest then fail, a repeat does no harm.
  const source = { setId: assignment.setId, playerId };
  const setFix = alsoSet ? await findSetFix(services, source, asked, fix) : undefined;
  await setFix?.apply();

  return db.$transaction(async (tx) => {
    const effects = new Map<string, CorrectionEffect['changes']>();
    // In one order, so that two owners who correct at once cannot deadlock.
    for (const each of [assignment, ...chosen].sort((a, b) => (a.id < b.id ? -1 : 1))) {
      const revision = await requireRevision(tx, await lockAssignment(tx, each), asked, fix);
      effects.set(each.id, await changesOf(tx, revision));
      if (revision.after !== revision.before) await save(tx, revision);
    }
    const others = chosen.map(({ id, name, league }) => ({
      ...{ id, name, league: league.name },
      changes: effects.get(id) ?? [],
    }));
    return { changes: effects.get(assignment.id) ?? [], others, set: setFix?.set };
  });
}

/** Open attempts are marked whenever they are read, so only the others' counts need storing. */
async function save(tx: Db, { assignment, after, size }: Revision): Promise<void> {
  const { id, contestId } = assignment;
  await tx.contest.updateMany({ where: { id: contestId }, data: { questions: asJson(after) } });
  await tx.assignment.update({ where: { id }, data: { size, revision: { increment: 1 } } });

  const ended = await readFullAttempts(tx, { id, size }, markerFor(after), { sessionId: null });
  const counts = ended.map(({ id, answered, right }) => ({ id, answered, right }));
  // Whoever finished while a question was dropped never met it, and may now carry on to it.
  await tx.$executeRaw`
    UPDATE attempts a
    SET answered = c.answered, "right" = c."right", finished_at = CASE
      WHEN a.answered >= ${assignment.size}::int AND c.answered < ${size}::int THEN NULL
      ELSE a.finished_at END
    FROM json_to_recordset(${JSON.stringify(counts)}::json) AS c(id uuid, answered int, "right" int)
    WHERE a.id = c.id`;
}
