import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { install } from '../support.ts';

const EMBEDDED = { DATABASE_URL: '' };

const MOVES = inject('postgresUrl')
  ? [
      ['the embedded database to PostgreSQL', EMBEDDED, {}],
      ['PostgreSQL to the embedded database', {}, EMBEDDED],
    ]
  : [['one embedded database to another', {}, {}]];

test.each(MOVES)('a game in progress moves from %s', async (_, fromSettings, toSettings) => {
  const [from, to] = [await install(fromSettings), await install(toSettings)];
  const old = await from.serve();
  const { token } = await old.call('/players', { body: { name: 'Ada' } });
  const { id } = await old.call('/sessions', { token, body: { game: 'castle' } });
  const { view } = await old.call(`/sessions/${id}/moves`, {
    token,
    body: { seq: 0, move: { type: 'roll' } },
  });

  const file = join(from.env.DATA_DIR, 'castle.backup');
  expect(await from.run('backup', file)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 player,'),
  });
  expect(await from.run('restore', file, '--replace')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Stop the server'),
  });
  expect(await to.run('restore', file)).toMatchObject({ code: 0, stderr: '' });
  expect(await (await to.serve()).call(`/sessions/${id}`, { token })).toMatchObject({
    seq: 1,
    view,
  });
});
