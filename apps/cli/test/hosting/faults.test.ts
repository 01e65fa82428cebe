import { expect, inject, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../../../testing/postgres.js';
import { install } from '../support.ts';
import { FOR_BOTS, startCrowd } from './crowd.ts';

test.each([
  ['SIGKILL', null],
  ['SIGTERM', 0],
])('%s under load loses and doubles nothing', async (signal, code) => {
  const site = await install(FOR_BOTS);
  const server = await site.serve();
  const urls = [server.url];
  const crowd = await startCrowd(urls);
  await crowd.playOn();

  expect(await server.stop(signal)).toMatchObject({ code, stderr: '' });
  urls[0] = (await site.serve()).url;
  await crowd.playOn();
  await crowd.audit();
  expect(crowd.silences).toBeGreaterThan(0);
});

test.runIf(inject('postgresUrl'))(
  'while PostgreSQL restarts or crashes, players get 503, and then play on',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.destroy);
    const server = await (await install({ ...FOR_BOTS, DATABASE_URL: postgres.url })).serve();
    const crowd = await startCrowd([server.url]);

    for (const mode of ['fast', 'immediate']) {
      await crowd.playOn();
      const { refusals } = crowd;
      await postgres.stop(mode);
      await crowd.until(() => crowd.refusals > refusals);
      expect(await server.call('/health')).toMatchObject({ status: 503 });
      await postgres.start();
    }
    await crowd.playOn();
    await crowd.audit();
    expect(crowd.silences).toBe(0);
  },
);

test('overload is shed with 503, and loses nothing', async () => {
  const server = await (await install({ ...FOR_BOTS, MAX_IN_FLIGHT: '2' })).serve();
  const crowd = await startCrowd([server.url]);
  await crowd.playOn();
  await crowd.audit();
  expect(crowd.refusals).toBeGreaterThan(0);
});

test('logs are JSON, and hold no token, answer or address', async () => {
  const server = await (await install({ ...FOR_BOTS, LOG_LEVEL: 'debug' })).serve();
  const { token } = await server.call('/players', { body: { name: 'Ada' } });
  const { id } = await server.call('/sessions', { token, body: { game: 'castle' } });
  const moves = [{ type: 'roll' }, { type: 'answer', text: 'xylophone' }, { type: 'xylophone' }];
  for (const [seq, move] of moves.entries()) {
    await server.call(`/sessions/${id}/moves?hint=xylophone`, { token, body: { seq, move } });
  }
  await server.call('/admin/ping', { token: FOR_BOTS.ADMIN_TOKEN });

  const { stderr } = await server.stop();
  const lines = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const moveLines = lines.filter(({ route }) => route === '/api/v1/sessions/:id/moves');
  expect(moveLines.map(({ status }) => status)).toEqual([200, 200, 400]);
  for (const secret of [token, id, 'xylophone', FOR_BOTS.ADMIN_TOKEN])
    expect(stderr).not.toContain(secret);
});
