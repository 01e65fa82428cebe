import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { guess } from '../../../testing/cipher-player.js';
import { newInstallation } from '../../../testing/installation.js';
import { png } from '../../../testing/pictures.js';
import { dumpDatabase } from '../src/backup/dump.ts';
import { restoreBackup } from '../src/backup/restore.ts';
import { readMigrations } from '../src/database/migrate.ts';
import { openDriver } from '../src/database/open.ts';
import { readSettings } from '../src/settings.ts';
import { useApp } from './support/app.ts';
import { newAssignment } from './support/assignments.ts';
import { importQuestions, question, stage } from './support/bank.ts';
import { miss, newLeague } from './support/leagues.ts';
import { finishCastle, start } from './support/play.ts';
import { accepted, newRace } from './support/races.ts';

const app = useApp();
let file, stored;

async function emptyInstallation() {
  const { env, remove } = await newInstallation();
  onTestFinished(remove);
  return readSettings(env);
}

/** Every table that the database has, by a way that owes nothing to the backup's own. */
async function everyRow({ query }) {
  const { rows: names } = await query(
    `SELECT table_name::text AS name FROM information_schema.tables
     WHERE table_schema = current_schema() AND table_name <> '_prisma_migrations'`,
  );
  const tables = {};
  for (const { name } of names) {
    const { rows } = await query(`SELECT (t.*)::text AS row FROM "${name}" t ORDER BY 1`);
    tables[name] = rows.map(({ row }) => row);
  }
  return tables;
}

async function withDriver(settings, work) {
  const driver = await openDriver(settings);
  return work(driver).finally(driver.close);
}

const save = async (driver, path) =>
  writeFileSync(path, Buffer.concat(await dumpDatabase(driver).toArray()));

/** Uses every feature that stores something. A new table needs a line here. */
async function fillEveryTable() {
  const ada = await app.signUp('Ada "\\" 李');
  await finishCastle(app, ada);
  await (await start(ada, { game: 'castle', mode: 'daily' })).play({ type: 'roll' });
  const cipher = await start(ada, { game: 'cipher' });
  while (cipher.session.status === 'playing') await cipher.play(guess(cipher.session.view));

  for (let appealSeq; !appealSeq;) {
    const player = await app.signUp();
    const game = await start(player);
    await miss(game);
    // Only a typed answer can be appealed.
    ({ appealSeq } = game.session.events[0]);
    if (appealSeq)
      await accepted(player.post(`/sessions/${game.session.id}/appeals`, { seq: appealSeq }));
  }

  const reporter = await app.signUp();
  await accepted(
    reporter.post('/players/reports', { name: ada.name, reason: 'other', note: '"Hm"' }),
  );

  // This records the first answers.
  await app.admin.get('/admin/questions/stats');

  await importQuestions(app, [
    question('Line\nbreaks\u2028and {braces}?', { accept: ['NULL', 'a,"b"'] }),
  ]);
  await stage(app, [question('Staged, and never committed?')]);
  const added = await accepted(app.admin.post('/admin/questions', question('Added by hand?')));
  await accepted(
    app.admin.post(`/admin/questions/${added.id}/edit`, { prompt: 'Asked in other words?' }),
  );

  await accepted(app.admin.post('/admin/questions/bulk', { action: 'retire', ids: [added.id] }));

  const race = await newRace(app);
  await race.start();
  await race.racers[0].answer(true);
  await race.end();
  await accepted(ada.post('/pictures', await png('red'), { 'content-type': 'image/png' }));

  const homework = await newAssignment(app);
  await homework.finish(homework.member, { 1: 'xyzzy' });
  const appeal = { question: homework.question(1) };
  await accepted(homework.member.post(`/assignments/${homework.id}/appeals`, appeal));

  const league = await newLeague(app);
  const upload = (sheet) =>
    accepted(
      league.owner.post(`${league.path}/uploads?name=quiz`, sheet, { 'content-type': 'text/csv' }),
    );
  const { id } = await upload('Question,Answer\nCapital of Peru?,Lima\nCapital of Italy?,Rome\n');
  await accepted(league.owner.post(`${league.path}/questions`, { upload: id }));
  await miss(await league.start(league.member));
  await accepted(league.member.post(`${league.path}/leave`));
  await upload('Question,Answer\nUploaded and never confirmed?,Yes\n');
  await accepted(league.owner.delete(`${league.path}/members/${(await league.join()).id}`));
}

beforeAll(async () => {
  await fillEveryTable();
  stored = await everyRow(app.services.driver);
  file = join(app.services.settings.dataDir, 'all.backup');
  await save(app.services.driver, file);
});

test('every table of the database has rows to lose', () => {
  expect(Object.keys(stored)).toContain('players');
  expect(Object.keys(stored).filter((table) => stored[table].length === 0)).toEqual([]);
});

test('every row comes back, ids carry on, and only --replace writes over it', async () => {
  const settings = await emptyInstallation();
  await restoreBackup(settings, file, {});
  await expect(restoreBackup(settings, file, {})).rejects.toThrow('--replace');
  await restoreBackup(settings, file, { replace: true });

  const sequences = async ({ query }) =>
    (await query('SELECT sequencename::text, last_value::int FROM pg_sequences ORDER BY 1')).rows;
  await withDriver(settings, async (driver) => {
    expect(await everyRow(driver)).toEqual(stored);
    expect(await sequences(driver)).toEqual(await sequences(app.services.driver));
    await expect(driver.query('UPDATE tokens SET player_id = gen_random_uuid()')).rejects.toThrow(
      'foreign key',
    );
  });
});

test("a later release migrates a backup's rows as it restores them", async () => {
  const settings = await emptyInstallation();
  const later = {
    name: '9_later',
    checksum: '',
    script: `
      ALTER TABLE players RENAME name TO title;
      ALTER TABLE players RENAME TO knights;
      CREATE TABLE keys AS SELECT hash, player_id FROM tokens;
      DROP TABLE tokens;`,
  };
  await restoreBackup(settings, file, { shipped: [...readMigrations(), later] });

  const { rows } = await withDriver(settings, ({ query }) =>
    query('SELECT title FROM knights JOIN keys ON player_id = id'),
  );
  expect(rows).toHaveLength(stored.tokens.length);
  expect(rows).toContainEqual({ title: 'Ada "\\" 李' });
});

test("another app's table is neither saved nor dropped", async () => {
  const settings = await emptyInstallation();
  await withDriver(settings, ({ query }) => query(`CREATE TABLE wages AS SELECT 'private' AS pay`));
  await restoreBackup(settings, file, {});
  await withDriver(settings, (driver) => save(driver, `${file}.shared`));
  const { rows } = await restoreBackup(settings, `${file}.shared`, { replace: true });

  expect(rows).not.toHaveProperty('wages');
  expect(await withDriver(settings, everyRow)).toEqual({ ...stored, wages: ['(private)'] });
});

test('a server saves no backup of a database that a newer one has migrated', async () => {
  const settings = await emptyInstallation();
  const later = { name: '9_later', checksum: '', script: 'CREATE TABLE towers (id int)' };
  await restoreBackup(settings, file, { shipped: [...readMigrations(), later] });
  await expect(withDriver(settings, (driver) => save(driver, `${file}.old`))).rejects.toThrow(
    'newer Drawbridge',
  );
});

test('a faulty backup is refused, and what was there stays', async () => {
  const settings = await emptyInstallation();
  await restoreBackup(settings, file, {});
  const edited = (edit) => gzipSync(edit(gunzipSync(readFileSync(file)).toString()));
  const faults = [
    ['name,score', 'not a Drawbridge backup'],
    [readFileSync(file).subarray(0, 9_000), /damaged|not a whole/],
    [edited((text) => text.replace(/\n.*\n/, '\n')), 'not a whole backup'],
    [
      edited((text) => text.replace('"migrations":[', '"migrations":["9_later",')),
      'newer Drawbridge',
    ],
    [edited((text) => text.replace('"table":"tokens"', '"table":"pg_authid"')), 'unknown table'],
  ];
  for (const [content, cause] of faults) {
    writeFileSync(`${file}.faulty`, content);
    await expect(restoreBackup(settings, `${file}.faulty`, { replace: true })).rejects.toThrow(
      cause,
    );
  }

  expect(await withDriver(settings, everyRow)).toEqual(stored);
});
