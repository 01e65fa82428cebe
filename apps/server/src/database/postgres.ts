import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { StartupError } from '../startup-error.ts';
import type { Driver } from './driver.ts';

export async function openPostgres(url: string): Promise<Driver> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
  });
  // A dropped connection fails its query and is replaced. Unheard, the event would end the process.
  const ignore = () => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`Cannot use the database in DATABASE_URL: ${message || String(code)}.`);
  }

  return {
    isEmbedded: false,
    adapter: new PrismaPg(pool),
    query: (sql, values) => pool.query(sql, values),
    async transaction(work) {
      const client = await pool.connect();
      try {
        await client.query('BEGIN');
        await work({
          run: (script) => client.query(script),
          query: (sql, values) => client.query(sql, values),
        });
        await client.query('COMMIT');
      } finally {
        // Closing the connection rolls back whatever was not committed.
        client.release(true);
      }
    },
    close: () => pool.end(),
  };
}
