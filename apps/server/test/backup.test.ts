import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { newInstallation } from '../../../testing/installation.js';
import { dumpDatabase } from '../src/backup/dump.ts';
import { restoreBackup } from '../src/backup/restore.ts';
import { Prisma } from '../src/database/client.ts';
import { readMigrations } from '../src/database/migrate.ts';
import { openDatabase, openDriver } from '../src/database/open.ts';
import { readSettings } from '../src/settings.ts';
import { useApp } from './support/app.ts';
import { importQuestions, question } from './support/bank.ts';
import { finishCastle, start } from './support/play.ts';

const app = useApp();
let file;

async function emptyInstallation() {
  const { env, remove } = await newInstallation();
  onTestFinished(remove);
  return readSettings(env);
}

async function everyRow(db) {
  const tables = {};
  for (const model of Object.keys(Prisma.ModelName)) {
    const rows = await db[model[0].toLowerCase() + model.slice(1)].findMany();
    tables[model] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

beforeAll(async () => {
  const ada = await app.signUp('Ada "\\" 李');
  await finishCastle(app, ada);
  await (await start(ada, { game: 'castle', mode: 'daily' })).play({ type: 'roll' });
  await importQuestions(app, [
    question('Line\nbreaks\u2028and {braces}?', { accept: ['NULL', 'a,"b"'] }),
  ]);

  file = join(app.services.settings.dataDir, 'all.backup');
  writeFileSync(file, Buffer.concat(await dumpDatabase(app.services.driver).toArray()));
});

test('every row comes back, ids carry on, and only --replace writes over it', async () => {
  const settings = await emptyInstallation();
  await restoreBackup(settings, file, {});
  await expect(restoreBackup(settings, file, {})).rejects.toThrow('--replace');
  await restoreBackup(settings, file, { replace: true });

  const { db, close } = await openDatabase(settings);
  onTestFinished(close);
  expect(await everyRow(db)).toEqual(await everyRow(app.db));
  const { id, ...copy } = await db.question.findFirst({ orderBy: { id: 'desc' } });
  expect(await db.question.create({ data: { ...copy, identity: 'new' } })).toMatchObject({
    id: id + 1,
  });
});

test("a later release migrates a backup's rows as it restores them", async () => {
  const settings = await emptyInstallation();
  const later = {
    name: '9_later',
    checksum: '',
    script: 'ALTER TABLE players RENAME name TO title',
  };
  await restoreBackup(settings, file, { shipped: [...readMigrations(), later] });

  const driver = await openDriver(settings);
  onTestFinished(driver.close);
  await driver.transaction(async ({ query }) => {
    expect((await query('SELECT title FROM players')).rows).toEqual([{ title: 'Ada "\\" 李' }]);
  });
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

  const { db, close } = await openDatabase(settings);
  onTestFinished(close);
  expect(await everyRow(db)).toEqual(await everyRow(app.db));
});
