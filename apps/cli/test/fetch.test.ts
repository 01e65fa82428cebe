import { expect, test } from 'vitest';
import { launch } from '../../../testing/drawbridge.js';
import { OpenTdbApi } from '../src/questions/opentdb-api.ts';
import { OpenTdbPull } from '../src/questions/opentdb-pull.ts';
import { code, openTdbStandIn, status } from './opentdb-stand-in.ts';
import { install } from './support.ts';

async function pull(size, mishaps, wish = {}) {
  const { address, calls } = await openTdbStandIn(size, mishaps);
  const pauses = [];
  const api = new OpenTdbApi(address, 5_000, new AbortController().signal, async (ms) =>
    pauses.push(ms),
  );
  const prompts = [];
  for await (const page of new OpenTdbPull(api, wish).pages()) {
    prompts.push(...page.map(({ question }) => question));
  }
  expect(new Set(prompts).size).toBe(prompts.length);
  return { got: prompts.length, calls, pauses };
}

test.each([0, 1, 49, 50, 137])(
  'all of %i questions are fetched, with a pause between calls',
  async (size) => {
    const { got, calls, pauses } = await pull(size);
    expect(got).toBe(size);
    expect(pauses).toEqual(Array(calls.length - 1).fill(5_000));
  },
);

test('it asks for no more than is wanted, with the filters', async () => {
  const { calls } = await pull(500, {}, { amount: 60, category: 9, difficulty: 'easy' });
  expect(calls.slice(1).map(({ search }) => search)).toEqual(
    [50, 10].map(
      (amount) => `?amount=${amount}&category=9&difficulty=easy&token=token1&encode=url3986`,
    ),
  );
});

test('it waits longer while the service is busy or down, and as long as it is told', async () => {
  const mishaps = {
    2: code(5),
    3: status(503),
    4: (response) => response.destroy(),
    5: status(429, { 'retry-after': '60' }),
  };
  const { got, pauses } = await pull(100, mishaps, { amount: 100 });
  expect([got, pauses]).toEqual([100, [5_000, 5_000, 10_000, 15_000, 60_000, 5_000]]);
});

test('a lost token is replaced, and what comes twice counts once', async () => {
  expect((await pull(120, { 3: code(3) })).got).toBe(120);
});

test.each([
  [code(2), /invalid parameter/],
  [code(3), /no token/],
  [status(429), /after 5 tries: it allows/],
  [status(404), /HTTP 404/],
])('a lasting refusal ends it with the cause', async (mishap, cause) => {
  const mishaps = Object.fromEntries([2, 3, 4, 5, 6].map((call) => [call, mishap]));
  await expect(pull(100, mishaps)).rejects.toThrow(cause);
});

test('an interrupted fetch keeps what it got, with its credit, and can carry on', async () => {
  const site = await install({ STARTER_BANK: 'off' });
  const server = await site.serve();
  const { address } = await openTdbStandIn(70, { 3: () => first.child.kill('SIGINT') });
  const args = ['questions', 'fetch', 'opentdb', '--api', address, '--pause', '1', '--json'];

  const first = launch(args, site.env);
  const { code, stdout } = await first.ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { added: 50, error: expect.stringMatching(/Interrupted.*--token token1/) },
  ]);
  expect((await server.call('/credits')).credits).toEqual([
    expect.stringContaining('CC BY-SA 4.0'),
  ]);

  const second = await site.run(...args, '--token', 'token1');
  expect([second.code, JSON.parse(second.stdout)]).toMatchObject([0, { added: 20, unchanged: 0 }]);
});
