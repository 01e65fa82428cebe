import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { newInstallation } from '../../../../testing/installation.js';
import { openEmbedded } from '../../src/database/embedded.ts';
import { migrate } from '../../src/database/migrate.ts';
import { openPostgres } from '../../src/database/postgres.ts';
import { useApp } from '../support/app.ts';
import { newLeague, ownQuestions } from '../support/leagues.ts';
import { finishCastle } from '../support/play.ts';
import { accepted, newRace } from '../support/races.ts';

const app = useApp();

it('lets every league have its Sam, and none have two', async () => {
  const [one, other] = [await newLeague(app), await newLeague(app)];
  await one.admit({ nickname: 'Sam' });
  await other.admit({ nickname: 'Sam' });

  const players = await app.db.player.count();
  const tryName = async (nickname) =>
    (await app.anyone.post('/leagues/join', { code: one.code, nickname })).body;
  expect(await tryName('SAM')).toMatchObject({ code: 'name_taken', suggestions: ['SAM 2'] });
  expect((await tryName('Sаm')).code).toBe('name_taken');
  expect((await tryName('wanker')).code).toBe('invalid_name');
  expect((await tryName(undefined)).status).toBe(401);
  expect(await app.db.player.count()).toBe(players);
});

it('makes one player of a second tap and a lost reply', async () => {
  const league = await newLeague(app);
  const request = { nickname: 'Twice', secret: 'x'.repeat(32) };
  const tries = await Promise.all([1, 2, 3].map(() => league.admit(request)));
  await league.owner.patch(league.path, { locked: true });
  tries.push(await league.admit(request));
  expect(new Set(tries.map(({ token }) => token)).size).toBe(1);
  expect(await league.roster()).toHaveLength(3);
});

it('fills a league with newcomers from one address', async () => {
  const { code } = await newLeague(app);
  const { anyone } = await app.another({ RATE_LIMIT: 'on' });
  const statuses = [];
  while (statuses.length < 200) {
    const wave = Array.from({ length: 20 }, (_, index) =>
      anyone.post('/leagues/join', { code, nickname: `Pupil ${1000 + statuses.length + index}` }),
    );
    statuses.push(...(await Promise.all(wave)).map(({ status }) => status));
  }
  expect(statuses.sort()).toEqual([...Array(198).fill(200), 409, 409]);
}, 60_000);

it('follows a public name, as nearly as it can, until an owner chooses another', async () => {
  const league = await newLeague(app);
  await league.admit({ nickname: 'Robin' });
  await league.admit({ nickname: 'Kit' });
  const robin = await league.join(await app.signUp('Robin'));
  const goesBy = async () => (await robin.get('/leagues')).body.leagues[0].nickname;
  expect(await goesBy()).toBe('Robin 2');

  await accepted(robin.patch('/me', { name: 'Kit' }));
  expect(await goesBy()).toBe('Kit 2');
  await accepted(app.admin.post('/admin/players/rename', { player: robin.id, name: 'Kitty' }));
  expect(await goesBy()).toBe('Kitty');

  const rename = (name) => league.owner.patch(league.seatOf(robin), { name });
  expect((await rename('kit')).body.code).toBe('name_taken');
  await accepted(rename('Robin B'));
  await accepted(robin.patch('/me', { name: 'Dragon Slayer' }));
  await accepted(robin.post('/leagues/join', { code: league.code, nickname: 'Boss' }));
  expect(await goesBy()).toBe('Robin B');
});

it("shows the league's names on all that is the league's", async () => {
  const league = await newLeague(app, ownQuestions(8));
  const { owner, member, path, id, code } = league;
  await accepted(owner.patch(league.seatOf(owner), { name: 'Ms Patel' }));
  const sam = await league.admit({ nickname: 'Sam' });
  await league.win(sam);
  await finishCastle(app, sam);
  const race = await newRace(app, { league: id }, [], owner);
  await accepted(sam.post('/races/join', { code: race.code, nickname: 'Speedy' }));
  expect((await race.table())[0][0]).toBe('Sam');
  await accepted(owner.patch(league.seatOf(sam), { name: 'Sam B' }));

  for (const query of ['', '&questions=own']) {
    const [entry] = (await member.get(`/leaderboards/castle?league=${id}${query}`)).body.entries;
    expect(entry.name).toBe('Sam B');
    expect((await member.get(`/runs/${entry.run}`)).body.name).toBe('Sam B');
  }
  expect((await owner.get(`${path}/report/members.csv`)).body).toContain('\nSam B,');
  expect((await race.table())[0][0]).toBe('Sam B');
  expect((await member.post('/races/invitation', { code: race.code })).body.host).toBe('Ms Patel');
  expect((await member.get(path)).body.owner).toBe('Ms Patel');
  const { leagues } = (await app.admin.get('/admin/leagues')).body;
  expect(leagues.find((each) => each.id === id).owner).toBe(owner.name);

  await accepted(owner.delete(league.seatOf(sam)));
  expect((await owner.get(path)).body.owned.removed).toEqual([{ id: sam.id, name: 'Sam B' }]);
  await accepted(owner.delete(`${path}/removed/${sam.id}`));
  expect((await sam.post('/leagues/invitation', { code })).body.nickname).toBe('Sam B');
  await league.join(sam);
  expect(await league.names(member, '&questions=own')).toEqual(['Sam B']);
});

it('keeps a guest off the public boards until they choose a name, and tells the owner', async () => {
  const league = await newLeague(app);
  const jo = await league.admit({ nickname: 'Jo' });
  const listed = async () => (await league.owner.get(league.path)).body.owned.listed;
  expect((await jo.get('/me')).body).toMatchObject({ nickname: 'Jo', unlisted: true });
  expect((await jo.post('/me/listing', { unlisted: false })).status).toBe(409);
  expect((await listed()).sort()).toEqual([league.owner.id, league.member.id].sort());

  await accepted(jo.patch('/me', { name: 'Jo the Bold' }));
  expect(await listed()).toContain(jo.id);
  expect(await league.roster()).toContain('Jo');
});

it('gives members from before league names their public ones, and keeps the removed out', async () => {
  const { env, remove } = await newInstallation();
  const driver = await (env.DATABASE_URL
    ? openPostgres(env.DATABASE_URL)
    : openEmbedded(env.DATA_DIR));
  onTestFinished(() => driver.close().then(remove));
  const all = join(import.meta.dirname, '../../../../prisma/migrations');
  const earlier = join(env.DATA_DIR, 'migrations');
  const filter = (path) => path < join(all, '20261225203000_roster');
  cpSync(all, earlier, { recursive: true, filter });

  await migrate(driver, earlier);
  for (const sql of [
    `INSERT INTO players (id, name, case_key, look_key, created_at)
     SELECT gen_random_uuid(), n, 'c' || n, 'l' || n, now() FROM unnest('{Ada,Bob}'::text[]) n`,
    `INSERT INTO leagues (id, name, code, owner_id, created_at)
     SELECT id, '7B', 'CODE', id, now() FROM players WHERE name = 'Ada'`,
    'INSERT INTO memberships (league_id, player_id, joined_at) SELECT id, id, now() FROM leagues',
    `INSERT INTO removals SELECT l.id, p.id FROM leagues l, players p WHERE p.name = 'Bob'`,
  ]) {
    await driver.query(sql);
  }
  await migrate(driver, all);

  expect((await driver.query('SELECT * FROM memberships')).rows).toMatchObject([
    { name: 'Ada', case_key: 'cAda', look_key: 'lAda', follows_public_name: true },
  ]);
  const former = await driver.query('SELECT name, barred FROM former_members');
  expect(former.rows).toEqual([{ name: 'Bob', barred: true }]);
});
