import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newInstallation } from '../../../testing/installation.js';
import { openEmbedded } from '../src/database/embedded.ts';
import { migrate } from '../src/database/migrate.ts';
import { openPostgres } from '../src/database/postgres.ts';

test('migrations apply once, together or not at all, and a changed history is refused', async () => {
  const { env, remove } = await newInstallation();
  const driver = await (env.DATABASE_URL
    ? openPostgres(env.DATABASE_URL)
    : openEmbedded(env.DATA_DIR));
  onTestFinished(() => driver.close().then(remove));

  const folder = join(env.DATA_DIR, 'migrations');
  const write = (name, script) => {
    mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, name, 'migration.sql'), script);
  };

  write('1_first', 'CREATE TABLE towers (id int); INSERT INTO towers VALUES (1);');
  write('2_second', 'INSERT INTO nowhere VALUES (2);');
  await expect(migrate(driver, folder)).rejects.toThrow('nowhere');

  write('2_second', 'INSERT INTO towers VALUES (2);');
  await Promise.all([migrate(driver, folder), migrate(driver, folder)]);
  await driver.transaction(async ({ query }) => {
    expect((await query('SELECT id FROM towers ORDER BY id')).rows).toEqual([{ id: 1 }, { id: 2 }]);
  });

  write('2_second', 'INSERT INTO towers VALUES (3);');
  await expect(migrate(driver, folder)).rejects.toThrow('2_second has changed');
  rmSync(join(folder, '2_second'), { recursive: true });
  await expect(migrate(driver, folder)).rejects.toThrow('newer Drawbridge');
});
