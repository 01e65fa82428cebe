/** A leaderboard or a history, a page at a time. */
export class Board<Page extends { next?: string }> {
  /** The last page that arrived. It stays up while the next one loads. */
  page = $state.raw<Page>();
  failure = $state.raw<unknown>();
  /** The cursors that led to `page`. The server's only point forwards. */
  trail: string[];

  readonly #fetchPage: (cursor?: string) => Promise<Page>;
  #latestRequest = 0;
  #loading = false;

  constructor(fetchPage: (cursor?: string) => Promise<Page>, trail: string[] = []) {
    this.trail = $state.raw(trail);
    this.#fetchPage = fetchPage;
  }

  get hasPrevious(): boolean {
    return this.trail.length > 0;
  }

  get hasNext(): boolean {
    return this.page?.next !== undefined;
  }

  refresh(): Promise<void> {
    return this.#show(this.trail);
  }

  /** Refreshes, unless that would overtake a page that the player has asked for. */
  async poll(): Promise<void> {
    if (!this.#loading) await this.refresh();
  }

  /** Goes back to the first page, which needs no cursor and so cannot have a bad one. */
  restart(): Promise<void> {
    return this.#show([]);
  }

  async next(): Promise<void> {
    if (this.page?.next) await this.#show([...this.trail, this.page.next]);
  }

  async previous(): Promise<void> {
    if (this.hasPrevious) await this.#show(this.trail.slice(0, -1));
  }

  async #show(trail: string[]): Promise<void> {
    const request = ++this.#latestRequest;
    this.#loading = true;
    try {
      const page = await this.#fetchPage(trail.at(-1));
      if (request !== this.#latestRequest) return;
      this.page = page;
      this.trail = trail;
      this.failure = undefined;
    } catch (error) {
      if (request === this.#latestRequest) this.failure = error;
    } finally {
      if (request === this.#latestRequest) this.#loading = false;
    }
  }
}
