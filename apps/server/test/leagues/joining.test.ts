import { LIMITS } from '@drawbridge/contract';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { recordWin } from '../../../../testing/results.js';
import { newCode, tidyCode } from '../../src/leagues/joining.ts';
import { setBan } from '../../src/leaderboards/listing.ts';
import { useApp } from '../support/app.ts';
import { newLeague } from '../support/leagues.ts';

const app = useApp();

const join = async (player, code) => (await player.post('/leagues/join', { code })).body;
const win = (player, timeMs, more) =>
  recordWin(app.db, { playerId: player.id, timeMs, finishedAt: app.now(), ...more });

it('forgives the case, spaces and hyphens of a code', () => {
  const gaps = fc.array(fc.constantFrom('', ' ', '-', '–', '\u00a0'), { minLength: 9 });
  fc.assert(
    fc.property(gaps, (between) => {
      const code = newCode();
      const typed = [...code.replaceAll('-', '')].map((letter, at) => letter + between[at]);
      expect(code).toMatch(/^[^\WAEIOU01]{3}(-[^\WAEIOU01]{3}){2}$/);
      expect(tidyCode(typed.join('').toLowerCase())).toBe(code);
    }),
    { seed: 7 },
  );
});

it.each(['', ' ', '\u200b', 'a\nb', 'a\u202eb', 'x'.repeat(61)])(
  'refuses the name %j',
  async (name) => {
    expect((await (await app.signUp()).post('/leagues', { name })).status).toBe(400);
  },
);

it('obeys a lock, a new code and a removal, until the owner undoes them', async () => {
  const { owner, member, path, code, id } = await newLeague(app);
  const late = await app.signUp();
  expect((await join(late, 'no\0pe')).code).toBe('not_found');

  await owner.patch(path, { locked: true, name: 'Class 8B' });
  expect((await join(late, code)).detail).toMatch(/locked/);
  expect(await join(member, code.toLowerCase())).toEqual({ id, name: 'Class 8B' });
  await owner.patch(path, { locked: false });

  await owner.delete(`${path}/members/${member.id}`);
  await owner.post(`${path}/code`);
  const { owned } = (await owner.get(path)).body;
  expect(owned.removed).toEqual([{ id: member.id, name: member.name }]);
  expect((await join(late, code)).code).toBe('not_found');
  expect((await join(late, owned.code)).id).toBe(id);
  expect((await join(member, owned.code)).detail).toMatch(/removed/);

  await owner.delete(`${path}/removed/${member.id}`);
  expect((await join(member, owned.code)).id).toBe(id);
  expect((await owner.post(`${path}/leave`)).status).toBe(400);
  expect((await owner.delete(`${path}/members/${owner.id.toUpperCase()}`)).status).toBe(400);
});

it('ranks members alone, with those who keep off the public boards', async () => {
  const league = await newLeague(app);
  await league.owner.patch(league.path, { unlistsNewcomers: true });
  const { body } = await app.anyone.post('/players', { name: 'Pupil', invitation: league.code });
  const pupil = await league.join({ ...body.player, ...app.caller(body.token) });
  const outsider = await app.signUp();

  await win(outsider, 1_000);
  await win(pupil, 2_000);
  await win(league.member, 3_000);
  await win(league.owner, 4_000, { finishedAt: new Date('2029-01-01') });

  const { member, owner } = league;
  expect(await league.names(pupil)).toEqual(['Pupil', member.name, owner.name]);
  expect(await league.names(pupil, '&period=week')).toEqual(['Pupil', member.name]);
  expect((await app.anyone.get('/leaderboards/castle')).body.total).toBe(3);
  expect((await member.get('/me')).body.unlisted).toBe(false);

  const board = `/leaderboards/castle?league=${league.id}&limit=1`;
  const first = (await owner.get(board)).body;
  expect(first).toMatchObject({ total: 3, me: { rank: 3 }, entries: [{ rank: 1 }] });
  expect((await owner.get(`${board}&cursor=${first.next}`)).body.entries).toMatchObject([
    { rank: 2, name: member.name },
  ]);
});

it('makes no player from an invitation that would not let them in', async () => {
  const { owner, path, code } = await newLeague(app);
  await owner.patch(path, { locked: true });
  expect((await app.anyone.post('/players', { name: 'Tardy', invitation: code })).status).toBe(403);
  expect((await app.anyone.post('/players', { name: 'Tardy' })).status).toBe(201);
});

it('holds to its limits when requests come at once', async () => {
  const codesOf = (replies) =>
    replies.map(({ body }) => body.code).filter((code) => /_/.test(code));
  const founder = await app.signUp();
  const made = await Promise.all(
    Array.from({ length: LIMITS.leaguesOwned + 2 }, () => founder.post('/leagues', { name: 'L' })),
  );
  expect(codesOf(made)).toEqual(['limit_reached', 'limit_reached']);

  const league = await newLeague(app);
  for (let members = 2; members < LIMITS.leagueMembers - 2; members++) await league.join();
  const last = await Promise.all([1, 2, 3, 4].map(() => app.signUp()));
  const joined = await Promise.all(
    last.map((one) => one.post('/leagues/join', { code: league.code })),
  );
  expect(codesOf(joined)).toEqual(['limit_reached', 'limit_reached']);

  for (let count = LIMITS.leaguesOwned; count < LIMITS.leaguesJoined; count++) {
    await (await newLeague(app)).join(founder);
  }
  expect((await join(founder, (await newLeague(app)).code)).detail).toMatch(/in 50 leagues/);
});

it('lets a full class in at once from one address, with three typos each', async () => {
  const { code } = await newLeague(app);
  const { anyone, caller } = await app.another({ RATE_LIMIT: 'on' });
  const look = async (typed) => (await anyone.post('/leagues/invitation', { code: typed })).status;

  const pupils = Array.from({ length: LIMITS.leagueMembers - 2 }, async (_, at) => {
    for (const typo of ['a', 'b', 'c']) expect(await look(typo)).toBe(404);
    expect(await look(code)).toBe(200);
    const { body } = await anyone.post('/players', { name: `Pupil ${at}`, invitation: code });
    expect((await join(caller(body.token), code)).name).toBe('Class 7B');
  });
  await Promise.all(pupils);
});

it('stops a guesser, and tells nothing of guesses that were sent together past the limit', async () => {
  const { code } = await newLeague(app);
  const { anyone, signUp } = await app.another({ RATE_LIMIT: 'on' });
  const guessAtOnce = async (guesser, wrong) => {
    const codes = [...Array(wrong).fill('wrong'), code];
    const replies = await Promise.all(
      codes.map((one) => guesser.post('/leagues/invitation', { code: one })),
    );
    return replies.map(({ status }) => status).filter((status) => status !== 429);
  };

  expect(await guessAtOnce(await signUp(), 60)).toEqual(Array(20).fill(404));
  expect(await guessAtOnce(anyone, 650)).toEqual(Array(580).fill(404));
  expect((await anyone.post('/players', { name: 'Sly', invitation: code })).status).toBe(429);
});

it('hides a banned player from their leagues, and lets them write nothing more', async () => {
  const league = await newLeague(app);
  const { owner, member, path } = league;
  await league.win(owner);
  await app.db.$transaction((tx) => setBan(tx, owner.id, app.now()));

  expect((await member.get(path)).body.members).toEqual([
    { id: member.id, name: member.name, isOwner: false },
  ]);
  expect(await league.names(member, '&questions=own')).toEqual([]);
  expect((await owner.patch(path, { name: 'Rude' })).body.code).toBe('banned');
  expect((await owner.post('/leagues', { name: 'Rude' })).body.code).toBe('banned');
  expect((await join(owner, (await newLeague(app)).code)).code).toBe('banned');
});
