import { expect, test } from 'vitest';
import { guess } from '../../../testing/cipher-player.js';
import { useApp } from './support/app.ts';
import { importQuestions } from './support/bank.ts';
import { start } from './support/play.ts';

const app = useApp({ STARTER_BANK: 'off' });
const CATEGORY = '__proto__';
const WORDS = ['Ice cream', 'Trifle', 'Fudge', 'Jelly', 'Sorbet', 'Tart'];
const QUICK = { game: 'cipher' };
const DAILY = { game: 'cipher', mode: 'daily' };

const importWords = (words) =>
  importQuestions(
    app,
    words.map((answer) => ({
      kind: 'cipher',
      difficulty: 'easy',
      category: CATEGORY,
      answer,
      pack: 'test',
    })),
  );

async function finish(game, right, thinkMs = 1_000) {
  for (let word = 0; word < 5; word++) {
    app.wait(thinkMs);
    await game.play(guess(game.session.view, word < right));
  }
  return game.session;
}

test('no round starts until a category has five different words', async () => {
  const player = await app.signUp();
  await importWords([...WORDS.slice(0, 4), 'Ice-cream']);
  for (const request of [QUICK, DAILY]) {
    expect(await player.post('/sessions', request)).toMatchObject({
      status: 503,
      body: { code: 'bank_incomplete', detail: expect.stringContaining('cipher') },
    });
  }
  await importWords(WORDS);
  expect((await player.post('/sessions', DAILY)).status).toBe(201);
});

test('every round has five different words, also across the end of the category', async () => {
  const player = await app.signUp();
  for (let round = 0; round < 6; round++) {
    const practice = { game: 'cipher', mode: 'practice', options: { category: CATEGORY } };
    const { view, result } = await finish(await start(player, practice), 5);
    expect(new Set(view.guesses.map(({ word }) => word)).size).toBe(5);
    expect(result.rank).toBeUndefined();
  }
});

test('a poor record brings the offer, and an easy round counts but does not rank', async () => {
  const player = await app.signUp();
  expect((await finish(await start(player, QUICK), 0)).result.rank).toBeUndefined();

  const game = await start(player, QUICK);
  app.wait(30_000);
  await game.play({ type: 'easy', accept: true });
  expect((await finish(game, 5)).result).toEqual({ timeMs: 5_000, score: 5, held: false });
  expect((await player.get('/games/cipher')).body).toEqual({
    categories: [{ name: CATEGORY, right: 5, asked: 10 }],
  });
  expect((await start(player, QUICK)).session.view.phase).toBe('question');
});

test('the board ranks score before time, and holds a round typed too fast', async () => {
  const play = async (name, right, thinkMs) =>
    finish(await start(await app.signUp(name), QUICK), right, thinkMs);
  await play('Hasty', 4, 700);
  await play('Careful', 5, 9_000);
  await play('Sharp', 5, 3_000);
  expect((await play('Robot', 5, 50)).result.held).toBe(true);

  const { entries } = (await app.anyone.get('/leaderboards/cipher')).body;
  expect(entries.map(({ name }) => name)).toEqual(['Sharp', 'Careful', 'Hasty']);
});

test('the daily words are the same for all, and listed only the next day', async () => {
  const veteran = await app.signUp();
  await finish(await start(veteran, QUICK), 0);
  const games = [await start(veteran, DAILY), await start(await app.signUp(), DAILY)];
  for (const game of games) await finish(game, 1);
  const words = () =>
    Promise.all(
      games.map(async (game) => (await game.read()).body.view.guesses.map(({ word }) => word)),
    );

  expect((await words()).flat().filter(Boolean)).toEqual([]);
  app.wait(24 * 3_600_000);
  const [first, second] = await words();
  expect(first).toEqual(second);
  expect(WORDS).toEqual(expect.arrayContaining(first));
  expect((await veteran.get('/games/cipher')).body.categories[0].asked).toBe(5);
});
