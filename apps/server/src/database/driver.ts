import type { Prisma } from './client.ts';

export interface ScriptRunner {
  /** Runs any number of statements, which Prisma's own raw queries cannot. */
  run: (script: string) => Promise<unknown>;
  query: (sql: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;
}

/** All that differs between the embedded database and a PostgreSQL server. */
export interface Driver {
  isEmbedded: boolean;
  adapter: NonNullable<Prisma.PrismaClientOptions['adapter']>;
  /** One statement, without the copying that Prisma does to every value. */
  query: ScriptRunner['query'];
  transaction: (work: (runner: ScriptRunner) => Promise<void>) => Promise<void>;
  /** Whatever upkeep the database does not do by itself. */
  tidy?: () => Promise<unknown>;
  close: () => Promise<void>;
}
