import { randomBytes } from 'node:crypto';
import type { Settings } from '../settings.ts';
import { PrismaClient } from './client.ts';
import type { Driver } from './driver.ts';
import { migrate } from './migrate.ts';

export interface Database {
  db: PrismaClient;
  /** Whether this opening set the database up. */
  isNew: boolean;
  tidy: Driver['tidy'];
  close: () => Promise<void>;
}

export const INSTALLATION = { id: 1 };

export async function openDatabase({ databaseUrl, dataDir }: Settings): Promise<Database> {
  // Loaded on demand, so that a server on PostgreSQL does not carry the embedded one in memory.
  const driver = databaseUrl
    ? await (await import('./postgres.ts')).openPostgres(databaseUrl)
    : await (await import('./embedded.ts')).openEmbedded(dataDir);
  return prepareDatabase(driver);
}

export async function prepareDatabase(driver: Driver): Promise<Database> {
  const db = new PrismaClient({
    adapter: driver.adapter,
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
    return { db, isNew: count > 0, tidy: driver.tidy, close };
  } catch (error) {
    await close();
    throw error;
  }
}
