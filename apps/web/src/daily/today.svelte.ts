import type { Daily } from '@drawbridge/contract';
import { on } from 'svelte/events';
import { getShell } from '../shell/shell.ts';

const RETRY_MS = 5_000;

/** The server's day, and the player's daily tries. It asks again by itself at midnight. */
export class Today {
  /** The last reply. It stays up while the next one loads, or fails to. */
  current = $state.raw<Daily>();
  failure = $state.raw<unknown>();

  readonly #fetchDaily: () => Promise<Daily>;
  #endsAt = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #closed = false;

  constructor(fetchDaily: () => Promise<Daily>) {
    this.#fetchDaily = fetchDaily;
  }

  /** The time left of the day at this instant. It is not reactive. */
  leftMs(): number {
    // Only a difference is taken, so a wrong clock is harmless. Unlike timers, it runs during sleep.
    return Math.max(0, this.#endsAt - Date.now());
  }

  async refresh(): Promise<void> {
    let waitMs = RETRY_MS;
    try {
      const daily = await this.#fetchDaily();
      waitMs = daily.nextInMs;
      this.#endsAt = Date.now() + waitMs;
      this.current = daily;
      this.failure = undefined;
    } catch (error) {
      this.failure = error;
    }
    clearTimeout(this.#timer);
    if (!this.#closed) this.#timer = setTimeout(() => void this.refresh(), waitMs);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }
}

/** A `Today` that lives as long as the component that calls this. */
export function useToday(): Today {
  const today = new Today(getShell().api.daily);
  void today.refresh();

  $effect(() => on(document, 'visibilitychange', () => document.hidden || today.refresh()));
  $effect(() => () => today.close());
  return today;
}
