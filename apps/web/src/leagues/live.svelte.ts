import { on } from 'svelte/events';

const REFRESH_MS = 4_000;

/** Something on the server that others change. The last value stays up while a read fails. */
export class Live<Value> {
  value = $state.raw<Value>();
  failure = $state.raw<unknown>();
  #latestRequest = 0;
  #waiting = false;

  constructor(private readonly read: () => Promise<Value>) {}

  async refresh(): Promise<void> {
    const request = ++this.#latestRequest;
    this.#waiting = true;
    const outcome = await this.read().then(
      (value) => ({ value, failure: undefined }),
      (failure: unknown) => ({ value: this.value, failure }),
    );
    if (request !== this.#latestRequest) return;
    this.#waiting = false;
    this.value = outcome.value;
    this.failure = outcome.failure;
  }

  /** Leaves a slow read to finish, which asking again would never let it do. */
  poll(): void {
    if (!this.#waiting && !document.hidden) void this.refresh();
  }
}

/** A `Live` that keeps itself fresh for as long as the calling component is on show. */
export function useLive<Value>(read: () => Promise<Value>, isPaused = () => false): Live<Value> {
  const live = new Live(read);
  void live.refresh();
  $effect(() => {
    if (isPaused()) return;
    const timer = setInterval(() => live.poll(), REFRESH_MS);
    return () => clearInterval(timer);
  });
  $effect(() => on(document, 'visibilitychange', () => live.poll()));
  return live;
}
