import type {
  GameId,
  LeaderboardQuery,
  Listing,
  MoveOf,
  OptionsOf,
  QuitMove,
  SignUp,
} from '@drawbridge/contract';
import { callerOf } from './request.ts';

export type Api = ReturnType<typeof createApi>;

/** The routes that the client uses, but for the leagues'. `root` is the API's address. */
export function createApi(root: string) {
  const call = callerOf(root);
  return {
    signUp: (body: SignUp) => call('POST /players', { body }),
    recover: (code: string) => call('POST /players/recover', { body: { code } }),
    me: () => call('GET /me'),
    rename: (name: string) => call('PATCH /me', { body: { name } }),
    setListing: (body: Listing) => call('POST /me/listing', { body }),
    recoveryCode: () => call('POST /me/recovery-code'),
    signOut: () => call('POST /me/sign-out'),
    deleteMe: () => call('DELETE /me'),
    results: (limit: number, cursor?: string) =>
      call('GET /me/results', { query: { limit, cursor } }),

    lobby: <Id extends GameId>(game: Id) =>
      call<'GET /games/:game', Id>('GET /games/:game', { params: { game } }),
    start: <Id extends GameId>(game: Id, mode: string, options?: OptionsOf<Id>) =>
      call<'POST /sessions', Id>('POST /sessions', { body: { game, mode, options } }),
    session: <Id extends GameId>(id: string) =>
      call<'GET /sessions/:id', Id>('GET /sessions/:id', { params: { id } }),
    move: <Id extends GameId>(id: string, seq: number, move: MoveOf<Id> | QuitMove) =>
      call<'POST /sessions/:id/moves', Id>('POST /sessions/:id/moves', {
        params: { id },
        body: { seq, move },
      }),
    appeal: (id: string, seq: number) =>
      call('POST /sessions/:id/appeals', { params: { id }, body: { seq } }),

    leaderboard: (game: GameId, query: Partial<LeaderboardQuery>) =>
      call('GET /leaderboards/:game', { params: { game }, query }),
    races: () => call('GET /races', { query: {} }),
    assignments: () => call('GET /assignments'),
    daily: () => call('GET /daily'),
    credits: () => call('GET /credits'),
  };
}
