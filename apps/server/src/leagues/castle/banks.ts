import type { OwnQuestion, Question } from '@drawbridge/contract';
import { LRUCache } from 'lru-cache';
import type { Db } from '../../database/client.ts';
import { noSuchLeague } from '../access.ts';

export type LeagueQuestion = Question & { leagueQuestionId: number };

/** Characters of JSON: some thousands of classes' questions, or a dozen of the largest uploads. */
const CACHE_SIZE = 24_000_000;

/** This server's copies of the questions of the leagues that were played in most lately. */
export class LeagueBanks {
  readonly #cache = new LRUCache<string, readonly LeagueQuestion[]>({
    max: 1_000,
    maxSize: CACHE_SIZE,
    sizeCalculation: (questions) => JSON.stringify(questions).length,
  });

  constructor(private readonly db: Db) {}

  async get(id: string): Promise<readonly LeagueQuestion[]> {
    const league = await this.db.league.findUnique({ where: { id }, select: { revision: true } });
    if (!league) throw noSuchLeague();

    const key = `${id}/${league.revision}`;
    const cached = this.#cache.get(key);
    if (cached) return cached;

    const questions = (await readOwnQuestions(this.db, id)).map(toDrawable);
    this.#cache.set(key, questions);
    return questions;
  }
}

export async function readOwnQuestions(db: Db, leagueId: string) {
  const rows = await db.leagueQuestion.findMany({ where: { leagueId }, orderBy: { id: 'asc' } });
  return rows.map(({ id, content }) => ({ ...(content as OwnQuestion), id }));
}

function toDrawable({ id, difficulty, ...question }: OwnQuestion & { id: number }): LeagueQuestion {
  return {
    ...question,
    id: null,
    leagueQuestionId: id,
    difficulty: difficulty ?? 'medium',
    ungraded: !difficulty,
    // Kept with a miss, so that the owner can allow it later. `leagueSeals` hides it until then.
    reveal: true,
  };
}
