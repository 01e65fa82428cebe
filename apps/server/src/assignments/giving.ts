// Giving, changing and deleting assignments.
import { randomUUID } from 'node:crypto';
import { LIMITS, type AssignmentChange, type NewAssignment } from '@drawbridge/contract';
import { asJson, type Db, type PrismaClient, type Rows } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { lockLeague, requireMember, type Access } from '../leagues/access.ts';
import { setOf } from '../leagues/castle.ts';
import { listMembers } from '../leagues/members.ts';
import { lockUnbannedPlayer } from '../players/bans.ts';
import type { QuestionServices } from '../questions/cache.ts';
import { creditsIn } from '../questions/store.ts';
import type { Services } from '../services.ts';
import { emptyContest } from '../sessions/upkeep.ts';
import { requirePlayableSet } from '../sets/read.ts';
import { contestIdOf, lockAssignment } from './store.ts';

type Terms = Pick<
  Rows.Assignment,
  'name' | 'opensAt' | 'dueAt' | 'maxAttempts' | 'countsBest' | 'holdsAnswers'
>;

const NO_TERMS = {
  opensAt: null,
  dueAt: null,
  maxAttempts: null,
  countsBest: false,
  holdsAnswers: false,
};
const NAMES_LISTED = 10;

const invalid = (detail: string) => new Problem('invalid_request', detail);

function changed(terms: Terms, change: AssignmentChange, now: Date): Terms {
  const time = (field: 'opensAt' | 'dueAt') => {
    const given = change[field];
    if (given === undefined) return terms[field];
    if (given === 'now') return now;
    return given === null ? null : new Date(given);
  };
  const { name = terms.name, holdsAnswers = terms.holdsAnswers, counts } = change;
  const { attempts: maxAttempts = terms.maxAttempts } = change;
  const [opensAt, dueAt] = [time('opensAt'), time('dueAt')];

  if (opensAt && dueAt && dueAt <= opensAt) {
    throw invalid('dueAt: the due time must be after the opening time.');
  }
  if (holdsAnswers && !dueAt) {
    throw invalid('holdsAnswers: answers can be held back only until a due time, so set one.');
  }
  const countsBest = counts ? counts === 'best' : terms.countsBest;
  return { name, opensAt, dueAt, maxAttempts, countsBest, holdsAnswers };
}

/** Gives all the leagues their assignments, or none. Each gets its own copy of the questions. */
export async function giveAssignment(
  { db, cache, clock }: QuestionServices,
  { league, playerId }: Access,
  { set: setId, alsoLeagues = [], key, ...asked }: NewAssignment,
) {
  const castleSet = await setOf(db, league.id);
  const set = castleSet?.id === setId ? castleSet : await requirePlayableSet(db, setId, playerId);
  const questions = await cache.set(set);
  if (questions.length === 0) throw new Problem('not_applicable', 'That set has no questions yet.');

  const createdAt = clock();
  const terms = changed({ ...NO_TERMS, name: set.name }, asked, createdAt);
  if (terms.dueAt && terms.dueAt <= createdAt) throw invalid('dueAt: that time has passed.');
  const credits = await creditsIn(db, set.id);
  const copy = { ...terms, setId: set.id, size: questions.length, credits, key, createdAt };
  const bytes = Buffer.byteLength(JSON.stringify(questions));

  return db.$transaction(async (tx) => {
    await lockUnbannedPlayer(tx, playerId);
    const given = [];
    const leagueIds = new Set([league.id, ...alsoLeagues.map((id) => id.toLowerCase())]);
    for (const leagueId of [...leagueIds].sort()) {
      const access = await requireMember(tx, leagueId, playerId);
      if (!access.isOwner) throw new Problem('forbidden', `You do not own ${access.league.name}.`);
      await lockLeague(tx, leagueId);

      const earlier = key ? await tx.assignment.findFirst({ where: { leagueId, key } }) : null;
      const id = earlier?.id ?? randomUUID();
      given.push({ id, league: leagueId });
      if (earlier) continue;

      await checkRoom(tx, access.league, bytes);
      const contestId = contestIdOf(id);
      const contest = { id: contestId, leagueId, questions: asJson(questions) };
      await tx.contest.create({ data: contest, select: { id: true } });
      await tx.assignment.create({ data: { ...copy, id, leagueId, contestId, bytes } });
    }
    return { id: given.find((each) => each.league === league.id)?.id ?? '', given };
  });
}

async function checkRoom(tx: Db, { id, name }: Rows.League, bytes: number): Promise<void> {
  const { _count, _sum } = await tx.assignment.aggregate({
    where: { leagueId: id },
    _count: true,
    _sum: { bytes: true },
  });
  const hasRoom = (_sum.bytes ?? 0) + bytes <= LIMITS.assignmentBytes;
  if (hasRoom && _count < LIMITS.leagueAssignments) return;
  throw new Problem(
    'limit_reached',
    `${name} has no room for more than its ${_count} assignments. Download and delete an old one.`,
  );
}

export function changeTerms(
  { db, clock }: Services,
  found: Rows.Assignment,
  change: AssignmentChange,
) {
  return db.$transaction(async (tx) => {
    const assignment = await lockAssignment(tx, found);
    await tx.assignment.update({
      where: { id: found.id },
      data: changed(assignment, change, clock()),
    });
  });
}

/** `agreed` is how many marks the caller knows will go. Owners' own tries are not marks. */
export function deleteAssignment(db: PrismaClient, found: Rows.Assignment, agreed: number) {
  return db.$transaction(async (tx) => {
    await lockLeague(tx, found.leagueId);
    const { id, leagueId, contestId } = await lockAssignment(tx, found);
    const members = await listMembers(tx, leagueId);
    const owners = members.filter(({ isOwner }) => isOwner).map(({ id }) => id);
    const marks = await tx.attempt.groupBy({
      by: ['playerId'],
      where: { assignmentId: id, playerId: { notIn: owners } },
    });

    if (marks.length > agreed) {
      const names = members
        .filter(({ id }) => marks.some(({ playerId }) => playerId === id))
        .slice(0, NAMES_LISTED)
        .map(({ name }) => name);
      const others = marks.length - names.length;
      const whose = [...names, ...(others > 0 ? [`${others} not named here`] : [])].join(', ');
      const count = marks.length === 1 ? '1 mark' : `${marks.length} marks`;
      throw new Problem('would_lose_marks', `That would delete ${count}: ${whose}.`);
    }
    await emptyContest(tx, contestId);
    await tx.contest.delete({ where: { id: contestId }, select: { id: true } });
  });
}
