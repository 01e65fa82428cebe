import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bestCastleMove } from '../../testing/castle-player.js';
import { serve } from '../../testing/drawbridge.js';
import { connect } from './harness.js';

/** How often an ordinary player is right, which the bank is pitched at. */
const RIGHT = { easy: 0.95, medium: 0.85, hard: 0.7, 'true-false': 0.8 };

function ordinaryMove(view) {
  const { kind, difficulty } = view.question ?? {};
  const misses = kind && Math.random() > (RIGHT[kind] ?? RIGHT[difficulty]);
  return misses ? { type: 'answer', text: 'no idea' } : bestCastleMove(view);
}

/** The built server as it ships, except that bots are neither slowed nor held. */
export async function startDrawbridge(DATABASE_URL = '') {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'drawbridge-bench-'));
  const env = { DATABASE_URL, DATA_DIR, RATE_LIMIT: 'off', MIN_ANSWER_MS: '0' };
  const server = await serve(env);

  return {
    env,
    pid: server.pid,
    stop: () => server.stop().then(() => rmSync(DATA_DIR, { recursive: true })),
    async client(number) {
      const post = connect(server.url);
      const { token } = await post('/api/v1/players', { name: `Bot ${number}` });
      let session;
      return {
        async prepare() {
          if (session?.status === 'playing') return;
          session = await post('/api/v1/sessions', { game: 'castle' }, token);
        },
        async move() {
          const { id, seq, view } = session;
          session = await post(
            `/api/v1/sessions/${id}/moves`,
            { seq, move: ordinaryMove(view) },
            token,
          );
        },
      };
    },
  };
}
