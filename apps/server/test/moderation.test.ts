import { beforeEach, describe, expect, test } from 'vitest';
import { useApp } from './support/app.ts';
import { climb, finishCastle, start } from './support/play.ts';

const app = useApp();

// Each test has a day's board to itself.
beforeEach(() => void app.wait(24 * 60 * 60 * 1_000));

async function today() {
  const { entries, total } = (await app.anyone.get('/leaderboards/castle?period=day')).body;
  expect(entries.map(({ rank }) => rank)).toEqual(Array.from({ length: total }, (_, i) => i + 1));
  return entries.map(({ name, timeMs }) => `${name} ${timeMs / 1_000}`);
}

const rule = async (ruling, { id }) =>
  (await app.admin.post(`/admin/results/${id}/${ruling}`)).body;
const act = (action, player, more?) =>
  app.admin.post(`/admin/players/${action}`, { player, ...more });
const list = async (path) => (await app.admin.get(`/admin/${path}`)).body;

describe('results', () => {
  test('a held result counts once released, and undoing a void does not release it', async () => {
    const session = await finishCastle(app, await app.signUp('Flash'), { thinkMs: 100 });
    expect((await list('results?standing=held')).results).toMatchObject([
      { id: session.id, player: { name: 'Flash' }, timeMs: 800 },
    ]);

    await rule('void', session);
    expect((await rule('release', session)).code).toBe('not_applicable');
    expect((await rule('restore', session)).standing).toBe('held');
    expect(await today()).toEqual([]);

    await rule('release', session);
    expect(await today()).toEqual(['Flash 0.8']);
    expect((await list('results?standing=held')).total).toBe(0);
  });

  test("a void brings up the player's next best, and can be undone", async () => {
    const ada = await app.signUp('Ada');
    await finishCastle(app, ada, { thinkMs: 3_000 });
    await finishCastle(app, await app.signUp('Bo'), { thinkMs: 2_000 });
    const { id } = await finishCastle(app, ada);

    const { results, total } = await list('boards/castle?period=day&limit=1');
    expect([results, total]).toMatchObject([[{ id, rank: 1 }], 2]);
    expect((await list('results?player=ADA&standing=counted')).total).toBe(2);

    const twice = await Promise.all([rule('void', { id }), rule('void', { id })]);
    expect(twice.map(({ standing, code }) => standing ?? code).sort()).toEqual([
      'not_applicable',
      'void',
    ]);
    expect(await today()).toEqual(['Bo 16', 'Ada 24']);
    await rule('restore', { id });
    expect(await today()).toEqual(['Ada 8', 'Bo 16']);
  });

  test('no ruling puts an unranked result on a board', async () => {
    const lost = await finishCastle(app, await app.signUp(), { status: 'lost' });
    for (const ruling of ['release', 'void', 'restore']) {
      expect((await rule(ruling, lost)).detail).toContain('is unranked');
    }
  });

  test('a session is shown move by move, and without its moves once they are gone', async () => {
    const game = await start(await app.signUp());
    app.wait(250);
    const { prompt } = (await game.play({ type: 'roll' })).view.question;
    app.wait(1_500);
    const { id } = await game.play({ type: 'answer', text: 'zzz' });

    expect((await list(`sessions/${id}`)).moves).toMatchObject([
      { seq: 1, atMs: 250, tookMs: 250, move: { type: 'roll' } },
      {
        seq: 2,
        atMs: 1_750,
        tookMs: 1_500,
        move: { text: 'zzz' },
        verdict: { right: false, prompt },
      },
    ]);
    await game.play({ type: 'quit' });
    await app.db.session.delete({ where: { id } });
    expect(await list(`sessions/${id}`)).toMatchObject({ status: 'quit', moves: [] });
  });
});

describe('players', () => {
  test('a ban clears the boards, stops new games and renaming, and can be lifted', async () => {
    const cheat = await app.signUp('Cheat');
    await finishCastle(app, cheat);
    await finishCastle(app, await app.signUp('Fair'), { thinkMs: 2_000 });
    const daily = await start(cheat, { game: 'castle', mode: 'daily' });

    await act('ban', 'cheat');
    expect(await today()).toEqual(['Fair 16']);
    expect((await list('players?banned=true')).players).toMatchObject([{ name: 'Cheat' }]);
    const banned = { status: 403, body: { code: 'banned' } };
    expect(await cheat.post('/sessions', { game: 'castle' })).toMatchObject(banned);
    expect(await cheat.patch('/me', { name: 'Angel' })).toMatchObject(banned);

    await climb(app, daily, (view) => view.phase === 'over');
    await act('rename', cheat.id, { name: 'Angel' });
    expect(await app.db.best.count({ where: { playerId: cheat.id } })).toBe(0);

    await act('unban', 'Angel');
    expect(await today()).toEqual(['Angel 8', 'Fair 16']);
    expect((await cheat.post('/sessions', { game: 'castle' })).status).toBe(201);
  });

  test("an admin's rename overrides the filter, but no other rule", async () => {
    const { id } = await app.signUp();
    await app.signUp('Taken');
    expect((await app.anyone.post('/players', { name: 'Dick' })).body.code).toBe('invalid_name');
    expect((await act('rename', id, { name: 'Dick' })).body.name).toBe('Dick');
    expect((await act('rename', id, { name: 'TAKEN' })).body.code).toBe('name_taken');
    expect((await act('rename', id, { name: 'a\u200bb' })).body.code).toBe('invalid_name');
  });

  test.each([
    ['%', ['100% Jo']],
    ['ИВА', ['Иван']],
    ['..', ['../..']],
    ['_', []],
  ])('a search for %s finds %j', async (search, names) => {
    for (const name of names) await app.signUp(name);
    const { players } = await list(`players?${new URLSearchParams({ search })}`);
    expect(players.map(({ name }) => name)).toEqual(names);
  });
});

test.each([
  ['results?player=Nobody', 'No player'],
  ['results?limit=0', 'from 1 to 1000'],
  ['players?search=%00', 'not text'],
  ['sessions/12', 'whole id'],
  ['sessions/6f1c2a9e-0b7d-4e55-9a41-3c8d5e2f7b10', 'no session'],
  ['boards/castle?mode=daily&period=week', 'no board'],
])('%s is refused: %s', async (path, cause) => {
  expect((await list(path)).detail).toContain(cause);
});
