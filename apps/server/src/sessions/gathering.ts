// People move seconds apart, so even among hundreds of racers most moves would arrive alone, and
// each pay for a batch of its own. In a crowd, a racer's move therefore waits briefly for others.
// No other game's does, as the wait would count against a time on a public board.
import { setTimeout } from 'node:timers/promises';
import { RACE_MODE } from '@drawbridge/contract';
import { LRUCache } from 'lru-cache';

const GATHER_MS = 40;
/** Racers who move within a second. With fewer, a move would seldom find company. */
export const CROWD = 25;
const RACERS_KEPT = 20_000;

export class Gathering {
  readonly #racers = new LRUCache<string, true>({ max: RACERS_KEPT });
  /** When each of the last few racers moved, the longest ago first. */
  readonly #latest = new LRUCache<string, number>({ max: CROWD });
  #gathered?: Promise<void>;

  constructor(private readonly now = () => performance.now()) {}

  /** Nothing, if this session's move should go at once. */
  wait(sessionId: string): Promise<void> | undefined {
    if (!this.#racers.has(sessionId) || !this.#isCrowded()) return undefined;
    return (this.#gathered ??= setTimeout(GATHER_MS).then(() => (this.#gathered = undefined)));
  }

  /** A move names only its session, so whether that is a racer's is learnt from the one before. */
  noteMove({ id, mode }: { id: string; mode: string }): void {
    if (mode !== RACE_MODE) return;
    this.#racers.set(id, true);
    this.#latest.set(id, this.now());
  }

  #isCrowded(): boolean {
    const [oldest = -Infinity] = this.#latest.rvalues();
    return this.#latest.size === CROWD && this.now() - oldest < 1_000;
  }
}
