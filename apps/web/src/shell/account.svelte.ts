import type { Me } from '@drawbridge/contract';
import { hasCode } from '../api/api-error.ts';
import type { Api } from '../api/client.ts';
import { sender } from '../api/request.ts';
import { readPreference, savePreference } from './preferences.ts';

const SECRET = 'sign-up-secret';

/** Who is playing in this browser. */
export class Account {
  /** Undefined for a newcomer. */
  me = $state.raw<Me>();
  /** The player was changed from outside this tab, which has yet to say so. */
  changedElsewhere = $state(false);
  readonly #api: Api;
  #secret?: string;

  constructor(api: Api) {
    this.#api = api;
    sender.onProblem = (error) => {
      // To another player, or to nobody, this one's games and leagues do not exist.
      const mayBeGone = this.me && ['unauthenticated', 'not_found'].includes(error.code);
      if (error.code === 'wrong_player') this.refresh(true).catch(console.warn);
      else if (mayBeGone) this.refresh().catch(console.warn);
    };
  }

  /** What to call them. A guest's public name has a number that they never chose. */
  get name(): string | undefined {
    return this.me?.nickname ?? this.me?.player.name;
  }

  /** The real cookie is hidden from scripts. Its companion spares a newcomer a failed request. */
  async refresh(hasToken = document.cookie.includes('drawbridge_known=1')): Promise<void> {
    let me: Me | undefined;
    try {
      if (hasToken) me = await this.#api.me();
    } catch (error) {
      if (!hasCode(error, 'unauthenticated')) throw error;
    }
    const shownId = sender.playerId;
    this.#show(me);
    if (shownId && shownId !== sender.playerId) this.changedElsewhere = true;
  }

  async signUp(name: string): Promise<void> {
    const { player } = await this.#api.signUp({ name, secret: this.#keptSecret() });
    this.#show({
      player,
      unlisted: false,
      isGuest: false,
      hasRecoveryCode: false,
      sessions: [],
      bests: [],
    });
    this.changedElsewhere = false;
  }

  /** Sends a request that makes a player behind a nickname, if nobody is playing here yet. */
  async withPlayer<Reply>(send: (secret?: string) => Promise<Reply>): Promise<Reply> {
    if (this.me) return send();
    // Even a reply that is lost may have left its cookie, which a second try must not be refused for.
    const reply = await send(this.#keptSecret()).finally(() => (sender.playerId = undefined));
    await this.refresh(true);
    return reply;
  }

  async recover(code: string): Promise<void> {
    sender.playerId = (await this.#api.recover(code)).player.id;
    await this.refresh();
  }

  /** If a reply is lost, the same secret gets the same player, even after a reload. */
  #keptSecret(): string {
    this.#secret ??= readPreference(SECRET) || crypto.getRandomValues(new Uint32Array(8)).join();
    savePreference(SECRET, this.#secret);
    return this.#secret;
  }

  #show(me?: Me): void {
    this.me = me;
    sender.playerId = me?.player.id ?? 'none';
    // The secret is as good as a token, so it is not kept once it has served.
    if (me && readPreference(SECRET)) savePreference(SECRET, '');
    if (me) this.#secret = undefined;
  }
}
