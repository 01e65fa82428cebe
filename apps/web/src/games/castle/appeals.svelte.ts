import { createContext } from 'svelte';
import type { Api } from '../../api/client.ts';
import { readPreference, savePreference } from '../../shell/preferences.ts';

const APPEALS_KEPT = 100;
const readSent = () => readPreference('appeals')?.split(' ') ?? [];

/** The appeals made in this browser, which the summary and a reloaded page show as made. */
export class Appeals {
  /** Says where an appeal has gone. */
  readonly receipt: string;
  #sent = $state.raw(readSent());
  readonly #api: Api;
  readonly #sessionId: () => string | undefined;

  constructor(
    api: Api,
    sessionId: () => string | undefined,
    receipt = 'Sent to the site’s host, for future games.',
  ) {
    this.receipt = receipt;
    this.#api = api;
    this.#sessionId = sessionId;
  }

  isSent(seq: number): boolean {
    return this.#sent.includes(`${this.#sessionId() ?? ''}/${seq}`);
  }

  /** Not queued with the moves, so it costs no time on the clock. The server ignores a repeat. */
  async send(seq: number): Promise<void> {
    const id = this.#sessionId();
    if (!id) return;
    await this.#api.appeal(id, seq);
    const appeal = `${id}/${seq}`;
    this.#sent = [...this.#sent, appeal];
    savePreference('appeals', [...readSent(), appeal].slice(-APPEALS_KEPT).join(' '));
  }
}

export const [getAppeals, setAppeals] = createContext<Pick<Appeals, keyof Appeals>>();
