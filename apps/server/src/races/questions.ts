// Choosing a heat's questions.
import { CLIMB_QUESTIONS, DIFFICULTIES, LESSON_HEAT_QUESTIONS } from '@drawbridge/contract';
import { CASTLE_ASKS, RULES, unseededRandom, type Random } from '@drawbridge/games';
import {
  bankSource,
  stackPiles,
  unmetFirst,
  type PiledQuestion,
  type StoredQuestion,
} from '@drawbridge/questions';
import type { Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import type { QuestionCache, QuestionServices } from '../questions/cache.ts';
import { playableBy } from '../sets/read.ts';
import { readStack } from './contest.ts';
import type { HeatSetup, Plan, StoredRace } from './store.ts';

/** More than anyone gets through who reads them. After that a pile begins again. */
const pileHeight = ({ minutes }: Plan) => 10 + Math.ceil(5 * minutes);

const byDifficulty = (a: PiledQuestion, b: PiledQuestion) =>
  DIFFICULTIES.indexOf(a.difficulty) - DIFFICULTIES.indexOf(b.difficulty);

/** The set as it is now, so that a correction holds for the next heat. Read it before locking. */
export async function readRaceSet(services: QuestionServices, { plan, hostId, heats }: StoredRace) {
  if (!plan.set) return undefined;
  const { id } = plan.set;
  const set =
    hostId && (await services.db.questionSet.findFirst({ where: { id, ...playableBy(hostId) } }));
  const questions = set ? await services.cache.set(set) : [];
  if (questions.length > 0) return questions;

  const copy = await copyOfSet(services.db, heats);
  if (copy.length > 0) return copy;
  throw new Problem('not_applicable', 'That set is gone or empty. Choose other questions.');
}

async function copyOfSet(db: Db, heats: StoredRace['heats']): Promise<StoredQuestion[]> {
  const stacks = await Promise.all(heats.map(({ contestId }) => readStack(db, contestId)));
  return [...new Map(stacks.flat().map((question) => [question.id, question])).values()];
}

export function stackHeat(
  cache: QuestionCache,
  { plan, met }: StoredRace,
  set: readonly StoredQuestion[] | undefined,
): { stack: PiledQuestion[]; setup: HeatSetup } {
  const random = unseededRandom();
  const rules = set && set.length < CLIMB_QUESTIONS ? 'lesson' : plan.rules;
  const chosen = { ...plan, rules };
  const stack = set ? stackSet(set, chosen, met, random) : stackBank(cache, chosen, met, random);

  const anyKind = set !== undefined || plan.topics.length > 0;
  const sharedSeed = random.own('dice').token();
  return { stack, setup: { rules, length: stack.length, anyKind, sharedSeed } };
}

/** One pile, in which the questions of a clean climb grow harder. */
function stackSet(set: readonly StoredQuestion[], plan: Plan, met: number[], random: Random) {
  const order = unmetFirst(random.own('order').shuffle(set), met);
  if (plan.rules === 'lesson') return order.slice(0, LESSON_HEAT_QUESTIONS).sort(byDifficulty);

  const spare = order.slice(CLIMB_QUESTIONS, CLIMB_QUESTIONS * pileHeight(plan));
  return [...order.slice(0, CLIMB_QUESTIONS).sort(byDifficulty), ...spare];
}

function stackBank({ bank }: QuestionCache, plan: Plan, met: number[], random: Random) {
  const everything = bankSource(bank, RULES.castle.needs);
  const source = plan.topics.length > 0 ? bank.topics.source(plan.topics, everything) : everything;
  if (plan.rules !== 'lesson') {
    return stackPiles(source, CASTLE_ASKS, { height: pileHeight(plan), met }, random);
  }

  const wants = DIFFICULTIES.map((difficulty) => ({ kind: 'general', difficulty }) as const);
  const height = LESSON_HEAT_QUESTIONS / wants.length;
  const piles = stackPiles(source, wants, { height, met }, random);
  return piles.map((question) => ({ ...question, pile: undefined }));
}
