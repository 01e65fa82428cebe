// Vitest's global setup. TEST_DATABASE=postgres runs the server's tests on a real PostgreSQL.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { startPostgres } from './postgres.js';

export default async function setup({ provide }) {
  if (process.env.TEST_DATABASE === 'postgres') {
    const postgres = await startPostgres();
    provide('postgresUrl', postgres.url);
    return postgres.destroy;
  }

  // Making an embedded database takes seconds, and copying an empty one does not.
  const folder = mkdtempSync(join(tmpdir(), 'drawbridge-blank-'));
  await (await PGlite.create(folder)).close();
  provide('blankDatabase', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
