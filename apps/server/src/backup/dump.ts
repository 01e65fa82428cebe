import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Driver, ScriptRunner } from '../database/driver.ts';
import { readMigrations } from '../database/migrate.ts';
import { inLoadingOrder, namesCreated, quoted, readSequences } from './catalogue.ts';
import { BACKUP_FORMAT, type Footer, type Header } from './format.ts';

const CHUNK_ROWS = 500;

/** A backup of one moment of the whole database. */
export function dumpDatabase(driver: Driver): Readable {
  // The embedded database has one connection, so a slow download must not be able to hold it.
  const output = new PassThrough(driver.isEmbedded ? { highWaterMark: 2 ** 30 } : {});
  driver
    .transaction((runner) => pipeline(linesOf(runner), createGzip(), output))
    .catch((error: unknown) => output.destroy(error as Error));
  return output;
}

async function* linesOf(runner: ScriptRunner): AsyncGenerator<string> {
  const { run, query } = runner;
  await run('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');

  const migrations = readMigrations();
  const header: Header = {
    drawbridgeBackup: BACKUP_FORMAT,
    migrations: migrations.map(({ name }) => name),
  };
  yield `${JSON.stringify(header)}\n`;

  const tables = await inLoadingOrder(runner, namesCreated(migrations, 'TABLE'));
  let totalRows = 0;
  for (const table of tables) {
    await run(
      `DECLARE dump NO SCROLL CURSOR FOR SELECT row_to_json(t) AS row FROM ${quoted(table)} t`,
    );
    for (;;) {
      const fetched = (await query(`FETCH ${CHUNK_ROWS} FROM dump`)).rows as { row: unknown }[];
      if (fetched.length === 0) break;
      totalRows += fetched.length;
      yield `${JSON.stringify({ table, rows: fetched.map(({ row }) => row) })}\n`;
    }
    await run('CLOSE dump');
  }

  const footer: Footer = { totalRows, sequences: await readSequences(runner, tables) };
  yield `${JSON.stringify(footer)}\n`;
}
