import { describe, expect, test } from 'vitest';
import { present } from '../src/sessions/read.ts';
import { readSession } from '../src/sessions/session.ts';
import { useApp } from './support/app.ts';
import { miss, newLeague, ownQuestions } from './support/leagues.ts';
import { finishCastle, start } from './support/play.ts';

const app = useApp();

const newCode = async (player) => (await player.post('/me/recovery-code')).body.code;
const redeem = (code, site = app) => site.anyone.post('/players/recover', { code });

/** The tables in which any row holds any of the texts, in any column. */
async function tablesHolding(...texts) {
  const tables = await app.db.$queryRaw`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1`;
  const holding = [];
  for (const { name } of tables) {
    const query = `SELECT 1 AS one FROM "${name}" t WHERE t::text ~ $1`;
    if ((await app.db.$queryRawUnsafe(query, texts.join('|'))).length > 0) holding.push(name);
  }
  return holding;
}

test('a player renames themselves by the rules of signing up, and frees the old name', async () => {
  const ada = await app.signUp('Ada');
  await app.signUp('Grace');
  const rename = async (name) => (await ada.patch('/me', { name })).body;

  expect(await rename('GRACE')).toMatchObject({ code: 'name_taken', suggestions: { length: 3 } });
  expect((await rename('sh1thead')).code).toBe('invalid_name');
  expect(await rename('ADA')).toEqual({ id: ada.id, name: 'ADA' });
  await rename('Countess');
  expect((await ada.get('/me')).body.player.name).toBe('Countess');
  expect((await app.signUp('Ada')).name).toBe('Ada');
});

describe('a recovery code', () => {
  test('gives a token and cookies however it is typed, and is stored only as a hash', async () => {
    const player = await app.signUp();
    const code = await newCode(player);
    expect(code).toMatch(/^([0-9A-Z]{4}-){4}[0-9A-Z]{4}$/);

    const sloppy = code.toLowerCase().replace(/-/g, ' ').replace(/0/g, 'o').replace(/1/g, 'l');
    for (const typed of [code, ` ${sloppy}\n`]) {
      const { body, headers } = await redeem(typed);
      expect((await app.caller(body.token).get('/me')).body.player.id).toBe(player.id);
      expect(headers['set-cookie'][0]).toContain(`drawbridge_token=${body.token}`);
    }
    expect((await player.get('/me')).status).toBe(200);
    expect(await tablesHolding(code, code.replace(/-/g, ''))).toEqual([]);
  });

  test("is replaced by the next, the player's or an admin's", async () => {
    const player = await app.signUp();
    expect((await player.get('/me')).body.hasRecoveryCode).toBe(false);
    const old = [await newCode(player), await newCode(player)];
    expect((await player.get('/me')).body.hasRecoveryCode).toBe(true);
    const { code } = (await app.admin.post('/admin/players/recover', { player: player.name })).body;

    for (const replaced of old) expect((await redeem(replaced)).body.code).toBe('invalid_code');
    expect((await redeem(code.slice(1))).body.detail).toContain('that has 19');
    expect((await redeem(code)).body.player.id).toBe(player.id);
  });

  test('can be tried only so often from one address', async () => {
    const limited = await app.another({ RATE_LIMIT: 'on' });
    const replies = await Promise.all(Array.from({ length: 601 }, () => redeem('', limited)));
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(1);
  });
});

test('signing out clears both cookies, and revokes that token alone', async () => {
  const hosted = await app.another({ BASE_PATH: '/play' });
  const player = await hosted.signUp();
  const cookie = `drawbridge_token=${(await redeem(await newCode(player))).body.token}`;

  const { headers } = await hosted.anyone.post('/me/sign-out', undefined, { cookie });
  expect(headers['set-cookie']).toEqual([
    expect.stringMatching(/^drawbridge_token=; Max-Age=0; Path=\/play;/),
    expect.stringMatching(/^drawbridge_known=; Max-Age=0; Path=\/play;/),
  ]);
  expect((await hosted.anyone.get('/me', undefined, { cookie })).status).toBe(401);
  expect((await player.get('/me')).status).toBe(200);
});

describe('deleting a player', () => {
  test('leaves no trace in any table, moves others up, and frees the name', async () => {
    const [gone, stays] = [await app.signUp('Ephemeral'), await app.signUp('Stayer')];
    const won = await finishCastle(app, gone);
    await finishCastle(app, stays, { thinkMs: 2_000 });
    const code = await newCode(gone);

    const game = await start(gone);
    while (!game.session.events[0]?.appealSeq) {
      const asked = game.session.view.phase === 'question';
      await game.play(asked ? { type: 'answer', text: 'my own words' } : { type: 'roll' });
    }
    await gone.post(`/sessions/${game.session.id}/appeals`, { seq: game.session.seq });

    const traces = [gone.id, gone.name, won.id, game.session.id, 'my own words'];
    expect(await tablesHolding(...traces)).toEqual(
      expect.arrayContaining(['appeals', 'bests', 'decks', 'moves', 'results', 'tokens']),
    );
    expect((await gone.delete('/me')).headers['set-cookie']).toHaveLength(2);
    expect(await tablesHolding(...traces)).toEqual([]);

    for (const period of ['all', 'week', 'day']) {
      expect((await app.anyone.get(`/leaderboards/castle?period=${period}`)).body).toMatchObject({
        entries: [{ rank: 1, name: 'Stayer' }],
        total: 1,
      });
    }
    expect((await redeem(code)).status).toBe(400);
    expect((await app.signUp('Ephemeral')).name).toBe('Ephemeral');
  });

  test('takes the league that they own, and their part in those that they joined', async () => {
    const owned = await newLeague(app, ownQuestions(8, { accept: ['a private word'] }));
    const [joined, barred] = [await newLeague(app, ownQuestions(8)), await newLeague(app)];
    const gone = owned.owner;
    await barred.join(gone);
    await barred.owner.delete(`${barred.path}/members/${gone.id}`);
    await joined.join(gone);
    for (const [league, player] of [
      [owned, owned.member],
      [joined, gone],
    ]) {
      await league.win(player);
      await miss(await league.start(player), 'a private guess');
    }

    const traces = [gone.id, owned.id, owned.code, 'a private'];
    expect(await tablesHolding(...traces)).toEqual(
      expect.arrayContaining(['contests', 'sets', 'questions', 'memberships', 'former_members']),
    );
    await gone.delete('/me');
    expect(await tablesHolding(...traces)).toEqual([]);

    expect((await owned.member.get('/leagues')).body.leagues).toEqual([]);
    expect((await joined.report()).members).toMatchObject([{ id: joined.member.id }]);
    expect(await joined.names(joined.owner, '&questions=own')).toEqual([]);
  });

  test('turns a reply that was half made into a 404', async () => {
    const player = await app.signUp();
    const { id } = await (await start(player)).play({ type: 'quit' });
    const session = await readSession(app.db, id);
    await player.delete('/me');
    await expect(present(app.services, session, app.now())).rejects.toMatchObject({
      code: 'not_found',
    });
  });

  test('breaks none of their requests that are under way', async () => {
    for (let round = 0; round < 10; round++) {
      const player = await app.signUp();
      const game = await start(player);
      const code = await newCode(player);
      const replies = await Promise.all([
        player.delete('/me'),
        game.send(0, { type: 'roll' }),
        player.post('/sessions', { game: 'castle', mode: 'merciful' }),
        redeem(code),
        player.delete('/me'),
      ]);
      expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
      expect(await tablesHolding(player.id)).toEqual([]);
    }
  });
});
