import type { Leaderboard } from '@drawbridge/contract';

/** One leaderboard, a page at a time. */
export class Board {
  /** The last page that arrived. It stays up while the next one loads. */
  page = $state.raw<Leaderboard>();
  failure = $state.raw<unknown>();

  readonly #fetchPage: (cursor?: string) => Promise<Leaderboard>;
  /** The cursors that led to `page`. The server's only point forwards. */
  #trail = $state.raw<string[]>([]);
  #latestRequest = 0;

  constructor(fetchPage: (cursor?: string) => Promise<Leaderboard>) {
    this.#fetchPage = fetchPage;
  }

  get hasPrevious(): boolean {
    return this.#trail.length > 0;
  }

  get hasNext(): boolean {
    return this.page?.next !== undefined;
  }

  refresh(): Promise<void> {
    return this.#show(this.#trail);
  }

  async next(): Promise<void> {
    if (this.page?.next) await this.#show([...this.#trail, this.page.next]);
  }

  async previous(): Promise<void> {
    if (this.hasPrevious) await this.#show(this.#trail.slice(0, -1));
  }

  async #show(trail: string[]): Promise<void> {
    const request = ++this.#latestRequest;
    try {
      const page = await this.#fetchPage(trail.at(-1));
      if (request !== this.#latestRequest) return;
      this.page = page;
      this.#trail = trail;
      this.failure = undefined;
    } catch (error) {
      if (request === this.#latestRequest) this.failure = error;
    }
  }
}
