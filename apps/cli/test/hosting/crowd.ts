import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, vi } from 'vitest';
import { bestCastleMove } from '../../../../testing/castle-player.js';

export const FOR_BOTS = {
  RATE_LIMIT: 'off',
  MIN_ANSWER_MS: '0',
  ADMIN_TOKEN: 'the-token-of-the-auditor',
};

const PLAYERS = 12;
const LONGEST_RUN_MS = 170_000;

/**
 * Players who play the castle without pause, taking the addresses in turn. Like the web client,
 * they repeat a request that gets no reply or a 503; any other failure fails the test.
 */
export async function startCrowd(urls) {
  const deadline = Date.now() + LONGEST_RUN_MS;
  const crowd = { moves: 0, refusals: 0, silences: 0 };
  const games = new Map();
  let [turn, playing, abandoned, failure] = [0, true, false, undefined];
  onTestFinished(() => void (abandoned = true));

  async function call(path, token, body) {
    while (!abandoned && Date.now() < deadline) {
      const reply = await fetch(`${urls[turn++ % urls.length]}/api/v1${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
        body: body && JSON.stringify(body),
      })
        .then(async (response) => ({ status: response.status, body: await response.json() }))
        .catch(() => undefined);

      if (reply?.status < 300) return reply.body;
      if (reply) expect(reply).toMatchObject({ status: 503, body: { code: 'unavailable' } });
      crowd[reply ? 'refusals' : 'silences'] += 1;
      await setTimeout(100);
    }
    throw new Error(`No answer to ${path}`);
  }

  async function play({ token, player }) {
    while (playing) {
      let session = await call('/sessions', token, { game: 'castle' });
      while (playing && session.status === 'playing') {
        const { id, seq, view } = session;
        session = await call(`/sessions/${id}/moves`, token, { seq, move: bestCastleMove(view) });
        expect(session.seq).toBe(seq + 1);
        games.set(id, { token, name: player.name, session });
        crowd.moves += 1;
      }
    }
  }

  const players = [];
  while (players.length < PLAYERS)
    players.push(await call('/players', '', { name: `Bot ${players.length}` }));
  const running = players.map((player) => play(player).catch((error) => (failure ??= error)));

  async function until(condition) {
    await vi.waitUntil(() => failure ?? condition(), { timeout: LONGEST_RUN_MS, interval: 5 });
    if (failure) throw failure;
  }

  return Object.assign(crowd, {
    until,
    /** Enough moves for games to be at every stage, and for some to have ended. */
    playOn() {
      const target = crowd.moves + 200;
      return until(() => crowd.moves >= target);
    },
    /** Stops, and checks that all that was acknowledged is there, exactly once. */
    async audit() {
      playing = false;
      await Promise.all(running);
      if (failure) throw failure;

      const bestMs = new Map();
      for (const [id, { token, name, session }] of games) {
        const { seq, status, view, result } = session;
        expect(await call(`/sessions/${id}`, token)).toMatchObject({ seq, status, view });
        expect((await call(`/admin/sessions/${id}`, FOR_BOTS.ADMIN_TOKEN)).moves).toHaveLength(seq);
        if (status === 'won')
          bestMs.set(name, Math.min(result.timeMs, bestMs.get(name) ?? Infinity));
      }
      const { entries, total } = await call('/leaderboards/castle', '');
      expect(new Map(entries.map(({ name, timeMs }) => [name, timeMs]))).toEqual(bestMs);
      expect(total).toBe(bestMs.size);
    },
  });
}
