import { createContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Api } from '../../api/client.ts';

/** The appeals made on this page, so that the summary knows of one made during the game. */
export class Appeals {
  readonly #sent = new SvelteSet<string>();
  readonly #api: Api;
  readonly #sessionId: () => string | undefined;

  constructor(api: Api, sessionId: () => string | undefined) {
    this.#api = api;
    this.#sessionId = sessionId;
  }

  isSent(seq: number): boolean {
    return this.#sent.has(`${this.#sessionId() ?? ''}/${seq}`);
  }

  /** Not queued with the moves, so it costs no time on the clock. The server ignores a repeat. */
  async send(seq: number): Promise<void> {
    const id = this.#sessionId();
    if (!id) return;
    await this.#api.appeal(id, seq);
    this.#sent.add(`${id}/${seq}`);
  }
}

export const [getAppeals, setAppeals] = createContext<Appeals>();
