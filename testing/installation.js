import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { createDatabase } from './postgres.js';

/** The settings of an empty installation, on whichever database this test run uses. */
export async function newInstallation() {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'drawbridge-test-'));
  const postgresUrl = inject('postgresUrl');
  if (!postgresUrl)
    cpSync(inject('blankDatabase'), join(DATA_DIR, 'database'), { recursive: true });

  return {
    env: { DATA_DIR, DATABASE_URL: postgresUrl ? await createDatabase(postgresUrl) : '' },
    remove: () => rmSync(DATA_DIR, { recursive: true, force: true }),
  };
}
