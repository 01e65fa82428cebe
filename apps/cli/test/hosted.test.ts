import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { bestCastleMove } from '../../../testing/castle-player.js';
import { drawbridge } from '../../../testing/drawbridge.js';
import { install } from './support.ts';

const ADMIN_TOKEN = 'a-token-for-this-test';

const failureOf = ({ code, stdout }) => ({ exit: code, ...JSON.parse(stdout) });

test('an installation under BASE_PATH is looked after by --url', async () => {
  const site = await install({
    ADMIN_TOKEN,
    BASE_PATH: '/play',
    RATE_LIMIT: 'off',
    MIN_ANSWER_MS: '60000',
  });
  const { url, call } = await site.serve();
  const run = (args, env = { ADMIN_TOKEN }, address = `${url}/`) =>
    drawbridge([...args, '--url', address], env);
  const output = async (...args) => (await run(args)).stdout;

  const { token } = await call('/players', { body: { name: 'Ada' } });
  let session = await call('/sessions', { token, body: { game: 'castle', mode: 'daily' } });
  const { id } = session;
  while (!session.events[0]?.appealSeq) {
    const move =
      session.view.phase === 'roll' ? { type: 'roll' } : { type: 'answer', text: 'zz\u001b[2J' };
    session = await call(`/sessions/${id}/moves`, { token, body: { seq: session.seq, move } });
  }
  await call(`/sessions/${id}/appeals`, { token, body: { seq: session.seq } });
  while (session.status === 'playing') {
    const body = { seq: session.seq, move: bestCastleMove(session.view) };
    session = await call(`/sessions/${id}/moves`, { token, body });
  }

  expect(await output('appeals', 'list')).toMatch(/^ 1 +1 {2}zz\\u001b\[2J /m);
  expect(await output('appeals', 'accept', '1')).toContain('now accepts');
  expect(await output('results', 'held')).toMatch(new RegExp(`${id} +Ada +castle daily`));
  expect(await output('sessions', 'show', id)).toContain('wrong, typed');
  expect(await output('results', 'release', id)).toContain('is now counted');
  expect(await output('players', 'ban', 'ada')).toContain('Ada is banned');

  const { code, link } = JSON.parse(await output('players', 'recover', 'Ada', '--json'));
  expect(link).toBe(`${url}/recover#${code}`);

  const find = ['players', 'find', '--json'];
  expect(failureOf(await run(find, { ADMIN_TOKEN: 'wrong' }))).toEqual({
    exit: 1,
    code: 'unauthenticated',
    error: expect.stringContaining('refused ADMIN_TOKEN'),
  });
  expect(failureOf(await run(find, undefined, new URL(url).origin)).error).toContain('BASE_PATH');
});

test('a redirect, a token unfit for a header and a missing argument each fail clearly', async () => {
  const mover = createServer((request, response) => {
    response.writeHead(308, { location: `/moved${request.url}` }).end();
  });
  await once(mover.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void mover.close());
  const flags = ['--json', '--url', `http://127.0.0.1:${mover.address().port}`];
  const fail = async (args, token) =>
    failureOf(await drawbridge([...args, ...flags], { ADMIN_TOKEN: token }));

  expect((await fail(['results', 'held'], ADMIN_TOKEN)).error).toContain('redirects to /moved.');
  const { error } = await fail(['results', 'held'], 'secret\n€');
  expect(error).toContain('plain ASCII');
  expect(error).not.toContain('secret');
  expect(await fail(['players', 'ban'], ADMIN_TOKEN)).toMatchObject({
    exit: 1,
    error: "missing required argument 'player'",
  });
});
