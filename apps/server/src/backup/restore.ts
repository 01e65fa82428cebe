import type { Driver, ScriptRunner } from '../database/driver.ts';
import { applyMigrations, readMigrations, type Migration } from '../database/migrate.ts';
import { openDriver } from '../database/open.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { namesCreated, quoted } from './catalogue.ts';
import { readBackup, type BackupSummary } from './format.ts';

interface RestoreOptions {
  /** Whether an installation with players or questions of its own may be written over. */
  replace?: boolean;
  shipped?: Migration[];
}

export async function restoreBackup(
  settings: Settings,
  file: string,
  options: RestoreOptions,
): Promise<BackupSummary> {
  const summary = await readBackup(file);
  const driver = await openDriver(settings);
  try {
    await load(driver, file, summary, options);
    return summary;
  } finally {
    await driver.close();
  }
}

/**
 * In one transaction: rebuilds the tables as they were at the backup's release, fills them, and
 * migrates on from there. So an old backup is upgraded just as an old database is.
 */
async function load(
  driver: Driver,
  file: string,
  { header, sequences }: BackupSummary,
  { replace = false, shipped = readMigrations() }: RestoreOptions,
): Promise<void> {
  const then = shipped.filter(({ name }) => header.migrations.includes(name));
  if (then.length < header.migrations.length)
    throw new StartupError(`${file} is from a newer Drawbridge.`);
  const tables = namesCreated(then, 'TABLE');

  await driver.transaction(async (runner) => {
    await applyMigrations(runner, shipped);
    if (!replace) await checkIsUnused(runner);
    await dropAll(runner, shipped);
    await applyMigrations(runner, then);

    await readBackup(file, async ({ table, rows }) => {
      if (!tables.includes(table)) throw new StartupError(`${file} has an unknown table.`);
      await runner.query(
        `INSERT INTO ${quoted(table)} SELECT * FROM json_populate_recordset(NULL::${quoted(table)}, $1::text::json)`,
        [JSON.stringify(rows)],
      );
    });
    for (const [name, last] of Object.entries(sequences)) {
      await runner.query('SELECT setval($1::text::regclass, $2)', [quoted(name), last]);
    }

    await runner.run(`ANALYZE ${tables.map(quoted).join()}`);
    await applyMigrations(runner, shipped);
  });
}

async function checkIsUnused({ query }: ScriptRunner): Promise<void> {
  const { rows } = await query(
    `(SELECT 1 FROM players) UNION ALL (SELECT 1 FROM packs WHERE name <> 'starter') LIMIT 1`,
  );
  if (rows.length > 0) {
    throw new StartupError(
      'This installation has players or questions of its own. Add --replace to write over them.',
    );
  }
}

async function dropAll({ run }: ScriptRunner, shipped: Migration[]): Promise<void> {
  await run(
    `DROP TABLE IF EXISTS _prisma_migrations, ${namesCreated(shipped, 'TABLE').map(quoted).join()}`,
  );
  await run(`DROP TYPE IF EXISTS ${namesCreated(shipped, 'TYPE').map(quoted).join()}`);
}
