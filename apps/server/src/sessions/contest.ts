// All that sessions know of contests. Each kind implements this in its own folder.
import type { ContestLabels, GameId } from '@drawbridge/contract';
import { RULES, type ContestSetup } from '@drawbridge/games';
import { bankSource, type Source } from '@drawbridge/questions';
import type { Db } from '../database/client.ts';
import type { Board } from '../leaderboards/boards.ts';
import type { RankedRows } from '../leaderboards/entries.ts';
import type { QuestionCache, SetVersion } from '../questions/cache.ts';
import type { StoredSession } from './session.ts';

/** A group of sessions that share questions and rules. */
export interface Contest {
  /** The id of its row in `contests`, or null for an ordinary game. */
  id: string | null;
  /** What clients are told of it. With a `day`, its results count for that day. */
  labels: ContestLabels;
  /** The name of a player's deck in it. A new session ends an open one of the same mode and deck. */
  deck: string;
  /** Starting again gives the player's first session, also after it has ended. */
  oneTry?: boolean;
  /** `set` is the one that its row names. Its row must exist once this resolves. */
  questions: (set: SetVersion | null) => Promise<{ source: Source; sharedSeed?: string }>;
  /** Throws if the player may not start. It runs in the start's transaction, with the player locked. */
  admit?: (tx: Db, playerId: string) => Promise<unknown>;
  /** Starting again gives the player's open session, instead of ending it. */
  resumes?: boolean;
  /** Sets up a new session, after `admit`. It too may refuse. */
  begin?: (tx: Db, session: Omit<StoredSession, 'run'>) => Promise<ContestSetup>;
  /** When the session closes, if that can change after its start. Null is never. */
  closesAt?: (session: StoredSession, now: Date) => Promise<Date | null>;
  /** Runs in the transaction that ends one of its sessions. */
  onEnding?: (tx: Db, session: StoredSession) => Promise<unknown>;
  /** Takes the appeals against its verdicts, which would otherwise go to the admins. */
  appeal?: (session: StoredSession, seq: number) => Promise<void>;
  /** Whether missed answers stay hidden from the session's player. */
  isSealed?: (session: StoredSession, now: Date) => Promise<boolean> | boolean;
  /** Its results are nobody's business but its players'. */
  isPrivate?: boolean;
  /** It has only one player, so a rank would mean nothing. */
  solo?: boolean;
  /** With a board of its own, its results stay off the public ones. */
  ownBoard?: (board: Board, playerId: string) => RankedRows;
}

interface StartRequest {
  game: GameId;
  mode: string;
  options: object;
  now: Date;
}

export interface ContestKind {
  /** How the ids of its contests begin, before a slash. */
  name: string;
  /** The id of the contest that a request asks for, if it asks for one of this kind. */
  choose: (request: StartRequest) => string | undefined;
  /** Called for every move, so it must not wait for anything. */
  get: (id: string, game: GameId) => Contest;
}

export class Contests {
  /** The first of the `kinds` that claims a request gets it. */
  constructor(
    private readonly cache: QuestionCache,
    private readonly kinds: ContestKind[],
  ) {}

  choose(request: StartRequest): Contest {
    let contestId: string | undefined;
    for (const kind of this.kinds) contestId ??= kind.choose(request);
    return this.of({ contestId: contestId ?? null, game: request.game });
  }

  /** The contest of a session or a result. */
  of({ contestId, game }: { contestId: string | null; game: GameId }): Contest {
    if (contestId === null) return this.#ordinary(game);
    const kind = this.kinds.find(({ name }) => contestId.startsWith(`${name}/`));
    if (!kind) throw new Error(`Contest ${contestId} is of no known kind`);
    return kind.get(contestId, game);
  }

  #ordinary(game: GameId): Contest {
    return {
      id: null,
      labels: {},
      deck: game,
      questions: () => Promise.resolve({ source: bankSource(this.cache.bank, RULES[game].needs) }),
    };
  }
}

/** Keeps a contest from being emptied or deleted until the transaction ends. Games share this lock. */
export async function holdContest(tx: Db, id: string | null): Promise<void> {
  if (id !== null) await tx.$executeRaw`SELECT 1 FROM contests WHERE id = ${id} FOR KEY SHARE`;
}
