import { isDeepStrictEqual } from 'node:util';
import { GAME_SCHEMAS, quitMoveSchema, type GameId, type MoveRequest } from '@drawbridge/contract';
import { isRefusal, playMove, RULES, type Move } from '@drawbridge/games';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import { validate } from '../http/validation.ts';
import type { Services } from '../services.ts';
import { commitChange } from './ending.ts';
import { catchUp } from './read.ts';
import { sourceFor } from './source.ts';
import { fromRow, noSuchSession, runTime, type StoredSession } from './stored.ts';

export interface Claim {
  sessionId: string;
  tokenHash: string | undefined;
}

/** Another player's session looks exactly like one that does not exist. */
export async function requireOwnSession({ sessions }: Services, { sessionId, tokenHash }: Claim) {
  const found =
    tokenHash && isId(sessionId) && (await sessions.findOwn({ id: sessionId, tokenHash }));
  if (!found) throw noSuchSession();
  return { session: fromRow(found), deck: found.deck };
}

/** Applies the move at most once, and returns only after it is committed. */
export async function makeMove(
  services: Services,
  claim: Claim,
  request: MoveRequest,
  now: Date,
): Promise<StoredSession> {
  const found = await requireOwnSession(services, claim);
  const move = readMove(found.session.game, request.move);
  const session = await catchUp(services, found.session, now);
  const { run } = session;

  if (request.seq === run.seq - 1 && isDeepStrictEqual(move, run.lastMove)) return session;
  if (request.seq !== run.seq) {
    throw new Problem('stale_move', 'The game has moved on since then. Read it again.');
  }
  if (run.status !== 'playing') return session;

  const dealer = (await sourceFor(services, session)).dealer(found.deck);
  const played = playMove(RULES[session.game], run, move, runTime(session, now), dealer);
  if (isRefusal(played)) throw new Problem('illegal_move', played.refused);

  const committed = await commitChange(services, session, {
    ...played,
    deck: dealer.changedDeck(),
  });
  // After a lost race, a second look finds either this same move applied, or this one stale.
  return committed ? { ...session, run: played.run } : makeMove(services, claim, request, now);
}

function readMove(game: GameId, move: Move): Move {
  return validate(move.type === 'quit' ? quitMoveSchema : GAME_SCHEMAS[game].move, move, 'move');
}
