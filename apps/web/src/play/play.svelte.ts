import type { GameId, MoveOf, OptionsOf, QuitMove, Session } from '@drawbridge/contract';
import { DAILY_MODE } from '@drawbridge/contract/constants';
import { hasCode } from '../api/api-error.ts';
import type { Api } from '../api/client.ts';
import type { Connection } from '../api/connection.svelte.ts';
import { forgetUnsent, keepUnsent, unsentMove } from './unsent-move.ts';

export interface PlaySetup<Id extends GameId> {
  api: Api;
  connection: Connection;
  game: Id;
  mode: string;
  /** The league whose own questions to play with. */
  league?: string;
  /** The player's own set to play with. */
  set?: string;
  /** A session to show when none is open, so that an ending survives a reload. */
  lastSessionId?: string;
  /** Called after each move that the server applies: the place for sounds and announcements. */
  onMove?: (session: Session<Id>) => void;
}

/** Something that would end the open game, and waits for the player to agree. */
export interface EndRequest {
  reason: 'quit' | 'restart';
  /** The player agreed once, but to end a game that another tab had since changed. */
  movedOn?: boolean;
  confirm: () => Promise<boolean>;
}

/** Plays one mode of any game. Requests go out one at a time, in order, and no method rejects. */
export class Play<Id extends GameId> {
  session = $state.raw<Session<Id>>();
  /** Why the last move was refused, as a sentence for the player. */
  refusal = $state<string>();
  /** An error that repeating the request will not mend. `retry` tries again all the same. */
  failure = $state.raw<unknown>();
  /** Whether a move or a start is waiting for the server. */
  busy = $state(false);
  /** `PlayFrame` puts it to the player. */
  endRequest = $state.raw<EndRequest>();

  readonly #setup: PlaySetup<Id>;
  readonly #lifetime = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #failedTask?: () => Promise<boolean>;
  /** Rises when the game turns out not to be as shown, which voids the moves queued till then. */
  #epoch = 0;
  #receivedAt = 0;

  constructor(setup: PlaySetup<Id>) {
    this.#setup = setup;
  }

  /** The session's clock at this instant. It is not reactive: read it on every frame. */
  elapsedMs(): number {
    const { session } = this;
    if (session?.status !== 'playing') return session?.elapsedMs ?? 0;
    return session.elapsedMs + performance.now() - this.#receivedAt;
  }

  /** Picks up the open session, and says whether there was one. For games that open on a menu. */
  resume(): Promise<boolean> {
    return this.#act(() => this.#resume());
  }

  /** Shows a session that something else began, such as a race. */
  open(id: string): Promise<boolean> {
    return this.#act(() => this.#open(id));
  }

  /** Starts afresh, and says whether it did. If a game is open, it shows that one and asks first. */
  async start(options?: OptionsOf<Id>): Promise<boolean> {
    if (this.session?.status === 'playing') return this.#askToRestart(options);
    return this.#act(() => this.#startUnlessOpen(options));
  }

  askToQuit(): void {
    this.endRequest = { reason: 'quit', confirm: () => this.move({ type: 'quit' }) };
  }

  dismiss(request: EndRequest): void {
    if (this.endRequest === request) this.endRequest = undefined;
  }

  /** Also the way to play again, since it spares a game that another tab has begun. */
  resumeOrStart(options?: OptionsOf<Id>): Promise<boolean> {
    return this.#act(async () => (await this.#resume()) || this.#start(options));
  }

  /** Queues a move, and says whether it was applied. */
  move(move: MoveOf<Id> | QuitMove): Promise<boolean> {
    const epoch = this.#epoch;
    return this.#act(async () => {
      const { session } = this;
      if (session?.status !== 'playing' || epoch !== this.#epoch) return false;
      return this.#move(session, move);
    });
  }

  /** Catches up with whatever time or another tab has done. It does not make the game `busy`. */
  refresh(): Promise<boolean> {
    return this.#enqueue(() => this.#reload());
  }

  retry(): Promise<boolean> {
    this.failure = undefined;
    return this.#act(this.session?.status === 'playing' ? () => this.#reload() : this.#failedTask);
  }

  /** Stops every retry, for when the player leaves the screen. */
  close(): void {
    this.#lifetime.abort();
  }

  async #move(session: Session<Id>, move: MoveOf<Id> | QuitMove): Promise<boolean> {
    keepUnsent(session, move);
    try {
      const moved = await this.#fetch((api) => api.move<Id>(session.id, session.seq, move));
      this.#setup.onMove?.(moved);
      return true;
    } catch (error) {
      if (!hasCode(error, 'stale_move')) throw error;
      await this.#reload();
      this.#epoch += 1;
      this.refusal = 'This game had moved on in another tab. Here is where it stands.';
      return false;
    } finally {
      if (!this.#lifetime.signal.aborted) forgetUnsent(session);
    }
  }

  async #resume(): Promise<boolean> {
    const { mode, league, set, lastSessionId } = this.#setup;
    const game: string = this.#setup.game;
    // An open daily session may be yesterday's, and starting resumes today's anyway.
    const sessions = mode === DAILY_MODE ? [] : (await this.#send((api) => api.me())).sessions;
    const open = sessions.find(
      (session) =>
        session.game === game &&
        session.mode === mode &&
        session.league === league &&
        session.set === set &&
        !session.assignment,
    );
    const id = open?.id ?? (this.session ? undefined : lastSessionId);
    if (!id) return false;
    try {
      return await this.#open(id);
    } catch (error) {
      // Old sessions are pruned, and another player may have taken this browser since.
      if (hasCode(error, 'not_found')) return false;
      throw error;
    }
  }

  async #open(id: string): Promise<boolean> {
    const session = await this.#fetch((api) => api.session<Id>(id));
    const unsent = session.status === 'playing' && unsentMove<Id>(session);
    if (unsent) await this.#move(session, unsent);
    return true;
  }

  /** `agreed` is the game that the player has agreed to end, as it stood then. */
  async #startUnlessOpen(options?: OptionsOf<Id>, agreed?: Session<Id>): Promise<boolean> {
    const open = (await this.#resume()) ? this.session : undefined;
    const isAgreed = open?.id === agreed?.id && open?.seq === agreed?.seq;
    if (open?.status !== 'playing' || isAgreed) return this.#start(options);
    return this.#askToRestart(options, agreed !== undefined);
  }

  #askToRestart(options?: OptionsOf<Id>, movedOn = false): false {
    const shown = this.session;
    const confirm = () => this.#act(() => this.#startUnlessOpen(options, shown));
    this.endRequest = { reason: 'restart', movedOn, confirm };
    return false;
  }

  async #start(options?: OptionsOf<Id>): Promise<boolean> {
    await this.#fetch((api) => api.start(this.#setup.game, this.#setup.mode, options));
    this.#epoch += 1;
    return true;
  }

  async #reload(): Promise<boolean> {
    const { session } = this;
    if (session?.status !== 'playing') return false;
    const current = await this.#fetch((api) => api.session<Id>(session.id));
    if (current.seq !== session.seq) this.#epoch += 1;
    return true;
  }

  async #act(task = () => Promise.resolve(false)): Promise<boolean> {
    this.refusal = undefined;
    this.busy = ++this.#waiting > 0;
    const done = await this.#enqueue(task);
    this.busy = --this.#waiting > 0;
    return done;
  }

  #enqueue(task: () => Promise<boolean>): Promise<boolean> {
    const done = this.#queue.then(task).catch((error: unknown) => {
      if (hasCode(error, 'illegal_move', 'invalid_request') && this.session) {
        this.refusal = error.message;
      } else if (!this.#lifetime.signal.aborted) {
        this.failure = error;
        this.#failedTask = task;
        this.#epoch += 1;
      }
      return false;
    });
    this.#queue = done;
    return done;
  }

  async #fetch(request: (api: Api) => Promise<Session<Id>>): Promise<Session<Id>> {
    const session = await this.#send(request);
    this.#lifetime.signal.throwIfAborted();
    this.#receivedAt = performance.now();
    this.session = session;
    return session;
  }

  #send<Reply>(request: (api: Api) => Promise<Reply>): Promise<Reply> {
    const { api, connection } = this.#setup;
    return connection.persist(() => request(api), this.#lifetime.signal);
  }
}
