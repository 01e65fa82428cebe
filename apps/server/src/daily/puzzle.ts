import { createHmac } from 'node:crypto';
import type { GameId } from '@drawbridge/contract';
import { openRandom, RULES } from '@drawbridge/games';
import { Bank, sampleBank, type StoredQuestion } from '@drawbridge/questions';
import { asJson, type Db } from '../database/client.ts';
import { INSTALLATION } from '../database/open.ts';

/** What makes one game's puzzle of one day the same for everyone, on every server. */
export interface Puzzle {
  seed: string;
  bank: Bank;
}

/** Every game's puzzles of today and yesterday, with room to spare. */
const PUZZLES_CACHED = 12;

export class DailyPuzzles {
  readonly #cache = new Map<string, Puzzle>();

  constructor(private readonly db: Db) {}

  /** The day's first call copies its questions from `liveBank`, which is not called after that. */
  async get(game: GameId, day: string, liveBank: () => Bank): Promise<Puzzle> {
    const name = `${game}/${day}`;
    const cached = this.#cache.get(name);
    if (cached) return cached;

    const { secret } = await this.db.installation.findUniqueOrThrow({ where: INSTALLATION });
    const seed = createHmac('sha256', secret).update(`daily/${name}`).digest('hex');

    const where = { game_day: { game, day } };
    if (!(await this.db.dailyBank.count({ where: where.game_day }))) {
      const chance = openRandom({ seed, counters: {} }).own('sample');
      const questions = asJson(sampleBank(liveBank(), RULES[game].needs, chance));
      // Of two servers that get here at once, one writes, and both read what it wrote.
      await this.db.dailyBank.createMany({ data: { game, day, questions }, skipDuplicates: true });
    }
    const { questions } = await this.db.dailyBank.findUniqueOrThrow({ where });
    const puzzle = { seed, bank: await Bank.load([questions as unknown as StoredQuestion[]]) };

    if (this.#cache.size >= PUZZLES_CACHED) this.#cache.clear();
    this.#cache.set(name, puzzle);
    return puzzle;
  }
}
