// An assignment as a contest: its own copy of a set, asked under the lesson rules.
import { randomUUID } from 'node:crypto';
import { GAMES } from '@drawbridge/contract';
import { RULES, type ContestSetup } from '@drawbridge/games';
import { listSource, type Source } from '@drawbridge/questions';
import { LRUCache } from 'lru-cache';
import { asJson, type Db } from '../database/client.ts';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import type { Services } from '../services.ts';
import type { ContestKind } from '../sessions/contest.ts';
import type { StoredSession } from '../sessions/session.ts';
import { deleteSessions } from '../sessions/upkeep.ts';
import { appealMove } from './appeals.ts';
import { keepAnswers, readFullAttempts } from './attempts.ts';
import { nextStep } from './describe.ts';
import { isFinished, markerFor } from './marking.ts';
import {
  CONTEST_KIND,
  contestIdOf,
  holdsAnswersAt,
  noSuchAssignment,
  readQuestions,
  requireAsMember,
  statusAt,
} from './store.ts';
import { termsQuery } from './terms.ts';

/** Characters of JSON, as for sets. */
const CACHE_SIZE = 12_000_000;

export function assignmentContests({ db, driver, clock }: Services): ContestKind {
  const readTerms = termsQuery(driver);
  const sources = new LRUCache<string, { source: Source; size: number }, string>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ size }) => size,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: contestId }) {
      const questions = await readQuestions(db, contestId);
      return { source: listSource(questions), size: JSON.stringify(questions).length };
    },
  });

  return {
    name: CONTEST_KIND,
    choose({ game, mode, options }) {
      if (!('assignment' in options) || typeof options.assignment !== 'string') return undefined;
      if (!isId(options.assignment)) throw noSuchAssignment();
      if (mode !== GAMES[game].defaultMode || Object.keys(options).length > 1) {
        const detail = 'options.assignment: an assignment takes no mode and no other option.';
        throw new Problem('invalid_request', detail);
      }
      return contestIdOf(options.assignment);
    },
    get(contestId) {
      const [, id = ''] = contestId.split('/');
      return {
        id: contestId,
        labels: { assignment: id },
        deck: contestId,
        isPrivate: true,
        resumes: true,
        async questions() {
          const terms = await readTerms({ id });
          if (!terms) throw noSuchAssignment();
          return sources.forceFetch(`${id}/${terms.revision}`, { context: contestId });
        },
        admit: (tx, playerId) => admit(tx, id, playerId, clock()),
        begin: (tx, session) => begin(tx, id, session),
        async closesAt({ playerId }, now) {
          const terms = await readTerms({ id, playerId });
          if (!terms || terms.isOwner === null) return now;
          if (terms.isOwner) return null;
          return statusAt(terms, now) === 'upcoming' ? now : terms.dueAt;
        },
        async isSealed({ game, run }, now) {
          // Asking is needless unless a miss is on show.
          if (run.status === 'playing' && !RULES[game].missedAt?.(run.state, run.seq)) return true;
          const terms = await readTerms({ id });
          return !terms || holdsAnswersAt(terms, now);
        },
        onEnding: keepAnswers,
        appeal: (session, seq) => appealMove(db, id, session, seq),
      };
    },
  };
}

async function admit(tx: Db, id: string, playerId: string, now: Date): Promise<void> {
  const { assignment, isOwner } = await requireAsMember(tx, id, playerId);
  const status = statusAt(assignment, now);
  if (isOwner || status === 'open') return;
  throw new Problem(
    'assignment_closed',
    status === 'upcoming'
      ? 'This assignment is not open yet.'
      : 'This assignment is past its due time. Its league’s owner can extend that.',
  );
}

/** Begins an attempt, or carries on with one that a due time or a spell away had cut short. */
async function begin(
  tx: Db,
  assignmentId: string,
  { id: sessionId, playerId, startedAt }: Omit<StoredSession, 'run'>,
): Promise<ContestSetup> {
  const { assignment, isOwner } = await requireAsMember(tx, assignmentId, playerId);
  const all = await readQuestions(tx, assignment.contestId);
  const attempts = await readFullAttempts(tx, assignment, markerFor(all), { playerId });
  const ended = attempts.map((attempt) => ({ ...attempt, isOpen: false }));
  if (!nextStep(assignment, ended, isOwner, startedAt)) {
    const used = attempts.length === 1 ? 'your one attempt' : `all ${attempts.length} attempts`;
    throw new Problem('assignment_closed', `You have used ${used} at this assignment.`);
  }

  const unfinished = attempts.find((attempt) => !isFinished(attempt, assignment.size));
  // A merging of seats can leave it a session, in which a stale tab would answer for nothing.
  if (unfinished?.sessionId) await deleteSessions(tx, { id: unfinished.sessionId });
  const { id = randomUUID(), answers = [], answered = 0, right = 0 } = unfinished ?? {};
  const progress = { sessionId, answers: asJson(answers), answered, right };
  await tx.attempt.upsert({
    where: { id },
    create: { ...progress, id, assignmentId, playerId, startedAt },
    update: progress,
  });

  const met = new Set(answers.map(([questionId]) => questionId));
  const questions = all.filter(({ id, dropped }) => !dropped && !met.has(id));
  const attempt = { questions, comesBack: !assignment.holdsAnswers, earlier: { answered, right } };
  return { rules: 'lesson', length: questions.length, anyKind: true, attempt };
}
