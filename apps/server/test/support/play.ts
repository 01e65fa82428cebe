import { sessionSchema } from '@drawbridge/contract';
import { expect } from 'vitest';
import { bestCastleMove } from '../../../../testing/castle-player.js';

/** A session that keeps track of its own `seq`. */
export async function start(player, request = { game: 'castle' }) {
  const { status, body } = await player.post('/sessions', request);
  expect(status, body.detail).toBeLessThan(300);

  const game = {
    session: body,
    send: (seq, move) => player.post(`/sessions/${body.id}/moves`, { seq, move }),
    read: () => player.get(`/sessions/${body.id}`),
    async play(move) {
      const reply = await game.send(game.session.seq, move);
      expect(reply.status, reply.body.detail).toBe(200);
      expect(sessionSchema.parse(reply.body)).toEqual(reply.body);
      return (game.session = reply.body);
    },
  };
  return game;
}

/** Plays the castle without a mistake until `arrived`, thinking before each answer. */
export async function climb(app, game, arrived, thinkMs = 1_000) {
  while (!arrived(game.session.view)) {
    if (game.session.view.phase === 'question') app.wait(thinkMs);
    await game.play(bestCastleMove(game.session.view));
  }
  return game.session;
}

/** The coin is a true toss, so this plays until it falls right. A clean run has 8 questions. */
export async function finishCastle(app, player, { status = 'won', mode, thinkMs } = {}) {
  for (;;) {
    const game = await start(player, { game: 'castle', mode });
    const session = await climb(app, game, (view) => view.phase === 'over', thinkMs);
    if (session.status === status) return session;
  }
}
