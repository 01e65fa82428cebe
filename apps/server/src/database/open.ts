import { randomBytes } from 'node:crypto';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { PrismaClient } from './client.ts';
import type { Driver } from './driver.ts';
import { migrate } from './migrate.ts';

export interface Database {
  db: PrismaClient;
  /** Whether this opening set the database up. */
  isNew: boolean;
  driver: Driver;
  close: () => Promise<void>;
}

export const INSTALLATION = { id: 1 };

export async function openDriver({ databaseUrl, dataDir }: Settings): Promise<Driver> {
  // Loaded on demand, so that a server on PostgreSQL does not carry the embedded one in memory.
  return databaseUrl
    ? (await import('./postgres.ts')).openPostgres(databaseUrl)
    : (await import('./embedded.ts')).openEmbedded(dataDir);
}

export async function openDatabase(settings: Settings): Promise<Database> {
  const driver = await openDriver(settings);
  const db = new PrismaClient({
    adapter: driver.adapter,
    // Any other format takes a stack trace for every query.
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 15_000, timeout: 30_000 },
  });
  const close = async () => {
    await db.$disconnect();
    await driver.close();
  };

  try {
    await migrate(driver);
    const { count } = await db.installation.createMany({
      data: { ...INSTALLATION, secret: randomBytes(32).toString('hex') },
      skipDuplicates: true,
    });
    return { db, isNew: count > 0, driver, close };
  } catch (error) {
    await close();
    // Such as a user who may not create tables.
    if (!(error instanceof Error && 'severity' in error)) throw error;
    throw new StartupError(`Cannot set up the database: ${error.message}.`);
  }
}
