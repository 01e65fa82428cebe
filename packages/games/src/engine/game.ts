import type {
  AnswerKey,
  CastleRules,
  Category,
  Difficulty,
  EventOf,
  GameId,
  Kind,
  LobbyOf,
  ModeOf,
  MoveOf,
  OptionsOf,
  Question,
  Status,
  ViewOf,
  Wanted,
} from '@drawbridge/contract';
import type { TimedMove } from './pace.ts';
import type { Random } from './random.ts';

/** The question bank, as one player meets it. */
export interface Questions {
  draw: (wanted: Wanted, random: Random) => Question;
  judge: (key: AnswerKey, typed: string) => boolean;
  /** A question that was drawn, as it is now, if its source lets corrections reach a game. */
  latest?: (question: Question) => Question | undefined;
  /** The categories of cipher entries that can fill a round. */
  categories: () => readonly Category[];
}

export interface Context extends Omit<Questions, 'draw'> {
  /** Milliseconds since the session began, by the server's clock. */
  now: number;
  /** The move's number in the log, or 0 at the start. */
  seq: number;
  random: Random;
  draw: (wanted: Wanted) => Question;
}

/** A judged answer, for the move log. */
export interface Verdict {
  questionId: number | null;
  text: string;
  right: boolean;
  /** False for a picked option, which a person can give at once. */
  typed: boolean;
  durationMs: number;
}

export interface Step<State, Event> {
  state: State;
  events: Event[];
  verdict?: Verdict;
}

/** A move that the rules do not allow, with a sentence for the player. */
export interface Refusal {
  refused: string;
}

export const refuse = (reason: string): Refusal => ({ refused: reason });

export const isRefusal = (value: object): value is Refusal => 'refused' in value;

export interface Outcome {
  status: Status;
  /** The clock that the player sees, and is ranked on. */
  timeMs: number;
  score?: number;
  /** Whether the result belongs on the board if the session ends now. */
  ranks: boolean;
  /** Its place is decided, so what is left may be played after its contest has closed. */
  finished?: boolean;
  /** Kept with the result for good. It must hold no secret. */
  detail: Record<string, unknown>;
}

interface StartRequest<Options> {
  /** As it was sent, so perhaps none of the game's. */
  mode: string | undefined;
  options: Options;
}

/** What a contest changes of a game. */
export interface ContestSetup {
  rules: CastleRules;
  /** How many questions a lesson asks. */
  length: number;
  /** Any question may be dealt, whatever kind is wanted. */
  anyKind: boolean;
  attempt?: AttemptSetup;
}

/** Makes a lesson an attempt at an assignment. */
export interface AttemptSetup {
  questions: { id: number; difficulty: Difficulty }[];
  /** Whether a missed question is asked again. */
  comesBack: boolean;
  /** What the attempt's former sessions did. */
  earlier: { answered: number; right: number };
}

/** What a player first answered to a question. It is stored with their marks. */
export type FirstAnswer = [questionId: number, text: string, right: boolean];

/** How far a player has come. Their rivals see it, so it must hold no secret. */
export interface Progress {
  level: number;
  /** Steps passed on the present climb, and on the best one. */
  step: number;
  furthest: number;
  falls: number;
  /** Right answers, where those decide the places. */
  right?: number;
  /** The clock when they last gained ground, or 0. */
  gainedAt: number;
  movedAt: number;
  begun: boolean;
  /** The clock on finishing. */
  timeMs?: number;
}

export interface Setup<Mode = string, Options = object, Memory = unknown> {
  mode: Mode;
  options: Options;
  playerName: string;
  memory: Memory | undefined;
  contest?: ContestSetup;
}

export interface Viewpoint {
  now: number;
  /** Also true after a quit or an expiry, of which the state knows nothing. */
  over: boolean;
  /** Others may still play this same puzzle, so its answers stay hidden even when it is over. */
  sealed: boolean;
  /** The moves that missed a question which is sealed elsewhere, as in the player's daily puzzle. */
  sealedSeqs: readonly number[];
  /** The number of the last move. */
  seq: number;
}

/** The shapes that a game shares with its clients. */
interface Shapes {
  mode: unknown;
  options: object;
  move: unknown;
  view: unknown;
  event: unknown;
  lobby: unknown;
}

/**
 * A game's rules, as pure functions. `State` and `Memory` are stored as JSON. Giving up, expiry and
 * the move limit belong to the engine.
 */
interface Rules<Api extends Shapes, State, Memory> {
  /** The format of `State`. A change to a released format raises it, and adds to `upgrade`. */
  version: number;
  upgrade?(stored: unknown, fromVersion: number): State;
  /** The kinds of question that it draws. It cannot start without them, except for maths. */
  needs: readonly Kind[];

  /** Fills in a request to start, for a game whose mode and options can stand for each other. */
  completeRequest?(request: StartRequest<Api['options']>): StartRequest<Api['options']>;
  start(
    setup: Setup<Api['mode'], Api['options'], Memory>,
    context: Context,
  ): Step<State, Api['event']> | Refusal;
  apply(state: State, move: Api['move'], context: Context): Step<State, Api['event']> | Refusal;
  /** Why the player may not give up just now. Starting another session still ends this one. */
  refuseQuit?(state: State): Refusal | undefined;
  /** Lets time pass, before every read and move. `endedAt` says when time ended the game. */
  advance?(state: State, now: number): { state: State; endedAt?: number };
  view(state: State, viewpoint: Viewpoint): Api['view'];
  outcome(state: State, now: number): Outcome;
  /** For a game that was set up by a contest. */
  progress?(state: State): Progress | undefined;
  /** The least that a move takes a person, in the units of `EFFORT`. By default, `effortToAnswer`. */
  effortOf?: (move: TimedMove) => number;
  /** The question that the move `seq` missed, to appeal or report one that is stored nowhere else. */
  missedAt?(state: State, seq: number): { prompt: string; answer?: string } | undefined;

  /** What to keep of an ended session for the player's next `start` and `lobby`. */
  remember?(memory: Memory | undefined, state: State): Memory | undefined;
  lobby?(memory: Memory | undefined, questions: Pick<Questions, 'categories'>): Api['lobby'];
}

export type Game<Id extends GameId, State, Memory = never> = Rules<
  {
    mode: ModeOf<Id>;
    options: OptionsOf<Id>;
    move: MoveOf<Id>;
    view: ViewOf<Id>;
    event: EventOf<Id>;
    lobby: LobbyOf<Id>;
  },
  State,
  Memory
>;

/** Any game, as the engine sees it. The caller checks modes, options and moves by the contract. */
export type AnyGame = Rules<Shapes, unknown, unknown>;
