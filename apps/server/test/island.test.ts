import { HERO_CLASS_IDS } from '@drawbridge/contract';
import { expect, test } from 'vitest';
import { careful, headlong } from '../../../testing/island-players.js';
import { useApp } from './support/app.ts';
import { start } from './support/play.ts';

const app = useApp();
const command = (text) => ({ type: 'command', text });
const land = (player, request) => start(player, { game: 'island', ...request });

async function playOut(game, choose) {
  while (game.session.status === 'playing') {
    app.wait(1_000);
    await game.play(command(choose(game.session.view)));
  }
  return game.session;
}

test.each(HERO_CLASS_IDS)('a %s who wins is on that board and no other', async (mode) => {
  const player = await app.signUp();
  let session;
  // Battles are truly random, so even a careful hero may need another try.
  do session = await playOut(await land(player, { mode }), careful);
  while (session.status === 'lost');
  expect(session).toMatchObject({
    status: 'won',
    result: { rank: 1, timeMs: session.seq * 1_000 },
  });

  for (const board of HERO_CLASS_IDS) {
    const { body } = await app.anyone.get(`/leaderboards/island?mode=${board}`);
    expect(body.entries.some(({ name }) => name === player.name)).toBe(board === mode);
  }
});

test('restarting after defeat gives a playable new adventure', async () => {
  const player = await app.signUp();
  const first = await land(player, { mode: 'mage' });
  const opening = first.session.view;
  const lost = await playOut(first, headlong);
  expect(lost.status).toBe('lost');
  expect(lost.result.rank).toBeUndefined();

  const second = await land(player, { mode: 'mage' });
  expect(second.session.view).toEqual(opening);
  expect((await second.play(command('go west'))).view.square).toBe('B4');
});

test.each([
  [{}, 'warrior', 'warrior'],
  [{ options: { className: 'mAGe' } }, 'mage', 'mAGe'],
  [{ mode: 'Priest' }, 'priest', 'Priest'],
  [{ mode: 'mage', options: { className: 'MAGE' } }, 'mage', 'MAGE'],
])('%j starts a %s, shown as %s', async (request, mode, shown) => {
  const player = await app.signUp();
  const { session } = await land(player, request);
  expect(session).toMatchObject({ mode, view: { hero: { name: player.name, class: shown } } });
});

test.each([
  [{ mode: 'warrior', options: { className: 'Mage' } }, /another class/],
  [{ options: { className: 'bard' } }, /className.*warrior, mage, priest/],
  [{ mode: 'bard' }, /mode.*warrior, mage, priest/],
  [{ options: { heroName: 'Sir\u001b[2J' } }, /heroName.*control/],
  [{ options: { heroName: '\u200b' } }, /heroName.*visible/],
  [{ options: { heroName: 'x'.repeat(41) } }, /heroName.*40/],
])('%j is refused, and spares the open adventure', async (request, cause) => {
  const player = await app.signUp();
  const open = await land(player, { options: { heroName: '<b>sir  Élan</b>' } });
  const { status, body } = await player.post('/sessions', { game: 'island', ...request });
  expect({ status, detail: body.detail }).toEqual({
    status: 400,
    detail: expect.stringMatching(cause),
  });
  expect((await open.read()).body).toMatchObject({
    status: 'playing',
    view: { hero: { name: '<b>sir  Élan</b>' } },
  });
});

test.each([command('QUIT'), { type: 'quit' }])(
  '%j ends an adventure, but not a battle',
  async (quit) => {
    const player = await app.signUp();
    const fighting = await land(player);
    await fighting.play(command('north'));
    const inBattle = await fighting.play(command('examine'));
    expect(await fighting.send(2, quit)).toMatchObject({
      status: 422,
      body: { code: 'illegal_move' },
    });
    expect((await fighting.read()).body).toEqual(inBattle);

    const fresh = await land(player);
    expect((await fighting.read()).body.status).toBe('quit');
    expect(await fresh.play(quit)).toMatchObject({ status: 'quit', result: { held: false } });
  },
);
