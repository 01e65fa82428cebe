import { expect, inject, test } from 'vitest';
import { drawbridge } from '../../../testing/drawbridge.js';
import { freePort } from '../../../testing/ports.js';
import { install } from './support.ts';

test.each(['SIGTERM', 'SIGKILL'])(
  'after %s, a game resumes at its question with the clock running',
  async (signal) => {
    const site = await install();
    const first = await site.serve();
    const { token } = await first.call('/players', { body: { name: 'Ada' } });
    const { id } = await first.call('/sessions', { token, body: { game: 'castle' } });
    const before = await first.call(`/sessions/${id}/moves`, {
      token,
      body: { seq: 0, move: { type: 'roll' } },
    });
    expect(await first.stop(signal)).toMatchObject({
      code: signal === 'SIGTERM' ? 0 : null,
      stderr: '',
    });

    const after = await (await site.serve()).call(`/sessions/${id}`, { token });
    expect(after).toMatchObject({ seq: 1, status: 'playing', view: before.view });
    expect(after.elapsedMs).toBeGreaterThan(before.elapsedMs);
  },
);

test.skipIf(inject('postgresUrl'))(
  'a second server is kept off the embedded database',
  async () => {
    const site = await install();
    await site.serve();
    expect(await site.run('serve')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: Another Drawbridge process is using .*\n$/),
    });
  },
);

test('a wrong setting, a busy port or an absent database stops start-up with one line', async () => {
  const { port } = new URL((await (await install()).serve()).url);
  const { env } = await install();
  const cases = [
    [{ PORT: 'eighty' }, 'PORT must be a whole number'],
    [{ RATE_LIMIT: 'no' }, 'RATE_LIMIT must be on or off'],
    [{ PORT: port }, `Port ${port} is in use`],
    [
      { DATABASE_URL: `postgresql://me:hush@127.0.0.1:${await freePort()}/db` },
      'Cannot use the database',
    ],
  ];
  for (const [settings, cause] of cases) {
    const { code, stderr } = await drawbridge(['serve'], { ...env, ...settings });
    expect([code, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^error: ${cause}.*\n$`))]);
    expect(stderr).not.toContain('hush');
  }
});
