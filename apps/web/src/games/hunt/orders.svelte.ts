import type { HuntMove } from '@drawbridge/contract';
import type { Play } from '../../play/play.svelte.ts';
import { ArrivalClock } from './arrival-clock.ts';

/** At most 38 requests in any 2 seconds, where the server allows 40. */
const MIN_GAP_MS = 55;

const isAttack = (move: HuntMove) => move.type === 'attack';

/**
 * The player's presses in one session, sent in order. An attack is held until it would reach the
 * server just as the sword is ready. Other moves overtake a held one, so it never delays a retreat.
 */
export class Orders {
  /** Whether an attack is waiting for the sword. */
  holding = $state(false);

  readonly #play: Play<'hunt'>;
  readonly #arrival = new ArrivalClock();
  #queue: HuntMove[] = [];
  #running = false;
  #interrupt?: () => void;

  constructor(play: Play<'hunt'>) {
    this.#play = play;
  }

  give(move: HuntMove): void {
    this.#queue.push(move);
    this.#interrupt?.();
    if (!this.#running) void this.#run();
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#queue.length > 0) {
      const holdMs = this.#holdMs();
      this.holding = holdMs > 0 && this.#queue.some(isAttack);
      const next = this.#queue.find((move) => holdMs <= 0 || !isAttack(move));
      await (next ? this.#send(next) : this.#hold(holdMs));
    }
    this.#running = this.holding = false;
  }

  #holdMs(): number {
    const { session } = this.#play;
    if (session?.status !== 'playing' || !session.view.dragon) return 0;
    return session.elapsedMs + session.view.swordInMs - this.#arrival.read(this.#play.elapsedMs());
  }

  #hold(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.#interrupt = resolve;
      setTimeout(resolve, Math.ceil(ms));
    });
  }

  async #send(move: HuntMove): Promise<void> {
    const play = this.#play;
    const before = play.session;
    const overtaken = this.#queue.indexOf(move);
    this.#queue.splice(overtaken, 1);

    const sentAt = performance.now();
    const applied = await play.move(move);
    const { session } = play;

    if (applied && session) {
      this.#arrival.record(sentAt, session.elapsedMs);
      // Leaving calls off the attacks that were held, and a kill calls off the spare ones.
      if (move.type === 'go') this.#queue.splice(0, overtaken);
      if (session.view.map !== before?.view.map)
        this.#queue = this.#queue.filter((move) => !isAttack(move));
    } else if (!play.refusal || session?.seq !== before?.seq) {
      // The game has ended, failed or moved on in another tab.
      this.#queue = [];
    } else if (isAttack(move)) {
      // It arrived early after all.
      play.refusal = undefined;
      this.#arrival.forget();
      this.#queue.unshift(move);
    }
    await new Promise((resolve) => setTimeout(resolve, sentAt + MIN_GAP_MS - performance.now()));
  }
}
