import type { Difficulty } from '@drawbridge/contract';
import { Failure } from '../failure.ts';
import { CODES, type OpenTdbApi } from './opentdb-api.ts';

const MOST_PER_CALL = 50;
const MAX_NEW_TOKENS = 3;

export interface Wish {
  amount?: number;
  category?: number;
  difficulty?: Difficulty;
  type?: 'multiple' | 'boolean';
  token?: string;
}

/** One pass through the service's questions. Its token keeps the service from repeating itself. */
export class OpenTdbPull {
  token: string | undefined;
  #newTokens = 0;

  constructor(
    private readonly api: OpenTdbApi,
    private readonly wish: Wish,
  ) {
    this.token = wish.token;
  }

  /** Pages of url3986-encoded results, until the amount is reached or none are left. */
  async *pages(): AsyncGenerator<unknown[]> {
    const { amount: wanted = Infinity, category, difficulty, type } = this.wish;
    // Each result, with the token that it last came under.
    const seen = new Map<string, string>();

    for (let size = MOST_PER_CALL; size > 0 && seen.size < wanted;) {
      const token = (this.token ??= await this.#requestToken());
      const amount = Math.min(size, wanted - seen.size);
      const query = { amount, category, difficulty, type, token, encode: 'url3986' };
      const { response_code: code, results } = await this.api.call('/api.php', query);

      if (code === CODES.success) {
        const fresh = results.filter((result) => !seen.has(JSON.stringify(result)));
        // A service that ignores its token would never run dry.
        if (results.every((result) => seen.get(JSON.stringify(result)) === token)) return;
        for (const result of results) seen.set(JSON.stringify(result), token);
        if (fresh.length > 0) yield fresh;
      } else if (code === CODES.noResults || code === CODES.tokenEmpty) {
        // It sends nothing when it has fewer than were asked for, so the last few take smaller calls.
        size = Math.floor(amount / 2);
      } else if (code === CODES.tokenNotFound) {
        this.token = undefined;
      } else {
        const cause =
          code === CODES.invalidParameter ? 'an invalid parameter' : `unknown code ${code}`;
        throw new Failure(`Open Trivia DB refused the call: ${cause}.`);
      }
    }
  }

  async #requestToken(): Promise<string> {
    if (++this.#newTokens > MAX_NEW_TOKENS)
      throw new Failure('Open Trivia DB keeps forgetting its tokens.');
    const { token } = await this.api.call('/api_token.php', { command: 'request' });
    if (!token) throw new Failure('Open Trivia DB gave no token.');
    return token;
  }
}
