import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '../../packages/contract/src/index.ts';
import { bestCastleMove } from '../../testing/castle-player.js';
import type { Server } from '../support/server.ts';

/** Puts a rival on the classic board, by playing real games through the API. Returns their token. */
export async function winOverHttp(server: Server, name: string, dawdleMs = 0): Promise<string> {
  const { token } = await server.post('/players', { name });
  let session: Session<'castle'>;
  do {
    session = await server.post('/sessions', { game: 'castle' }, token);
    await sleep(dawdleMs);
    while (session.status === 'playing') {
      const { id, seq, view } = session;
      session = await server.post(
        `/sessions/${id}/moves`,
        { seq, move: bestCastleMove(view) },
        token,
      );
    }
  } while (session.status !== 'won');
  return token;
}
