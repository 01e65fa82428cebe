import { expect, test } from 'vitest';
import { startChores } from '../src/chores.ts';
import { endIdleSessions, pruneSessions } from '../src/sessions/upkeep.ts';
import { useApp } from './support/app.ts';
import { climb, finishCastle, start } from './support/play.ts';

const app = useApp();
const HOUR_MS = 60 * 60 * 1_000;

test('a daily run left at the dragon reaches its board, and a slow game is left alone', async () => {
  const day = app.now().toISOString().slice(0, 10);
  const [ada, bo] = [await app.signUp(), await app.signUp()];
  await climb(
    app,
    await start(ada, { game: 'castle', mode: 'daily' }),
    (view) => view.phase === 'coin',
  );
  const slow = await start(bo);
  app.wait(20 * HOUR_MS);
  await slow.play({ type: 'roll' });
  app.wait(5 * HOUR_MS);

  await endIdleSessions(app.services);
  const board = await app.anyone.get(`/leaderboards/castle?mode=daily&date=${day}`);
  expect(board.body.entries).toMatchObject([{ name: ada.name, timeMs: 8_000, won: false }]);
  expect((await slow.read()).body.status).toBe('playing');
});

test('pruning takes old logs, and leaves every result and the logs of held and best ones', async () => {
  const ada = await app.signUp();
  const kept = [await finishCastle(app, ada), await finishCastle(app, ada, { thinkMs: 10 })];
  const pruned = [await finishCastle(app, ada, { thinkMs: 2_000 })];
  // More than a page of sessions, all begun at one instant.
  for (let count = 0; count < 210; count++) pruned.push((await start(ada)).session);
  await (await start(ada)).play({ type: 'quit' });
  app.wait(32 * 24 * HOUR_MS);
  kept.push(await finishCastle(app, ada, { status: 'lost' }));
  const results = await app.db.result.count();
  const { answers } = (await app.admin.get('/admin/questions/stats')).body;

  await pruneSessions(app.services);
  const among = (sessions) => ({ in: sessions.map(({ id }) => id) });
  expect(await app.db.session.count({ where: { id: among(pruned) } })).toBe(0);
  expect(await app.db.move.count({ where: { sessionId: among(pruned) } })).toBe(0);
  expect(await app.db.session.count({ where: { id: among(kept) } })).toBe(3);
  expect(await app.db.move.count({ where: { sessionId: among(kept) } })).toBe(3 * 13);
  expect(await app.db.result.count()).toBe(results);
  expect(answers).toBeGreaterThan(0);
  expect((await app.admin.get('/admin/questions/stats')).body.answers).toBe(answers);
});

test('a server ends and prunes old sessions as it starts, as it may not run for long', async () => {
  const ada = await app.signUp();
  const ended = await (await start(ada)).play({ type: 'quit' });
  app.wait(31 * 24 * HOUR_MS);
  const idle = (await start(ada)).session;
  app.wait(25 * HOUR_MS);

  const stop = startChores(app.services, app.fastify.log);
  const where = { id: { in: [ended.id, idle.id] } };
  await expect
    .poll(() => app.db.session.findMany({ where, select: { id: true, status: true } }), {
      timeout: 20_000,
    })
    .toEqual([{ id: idle.id, status: 'quit' }]);
  await stop();
});
