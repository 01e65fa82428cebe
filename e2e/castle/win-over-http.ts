import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '../../packages/contract/src/index.ts';
import { answerTo } from '../support/bank.ts';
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
      session = await server.post(`/sessions/${id}/moves`, { seq, move: rightMove(view) }, token);
    }
  } while (session.status !== 'won');
  return token;
}

function rightMove({ phase, question }: Session<'castle'>['view']) {
  if (question) return { type: 'answer', text: answerTo(question.prompt, question.choices) };
  if (phase === 'coin') return { type: 'call', side: 'heads' };
  return { type: phase === 'chest' ? 'open' : 'roll' };
}
