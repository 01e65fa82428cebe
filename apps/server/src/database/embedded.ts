import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { PrismaPGlite } from 'pglite-prisma-adapter';
import { StartupError } from '../startup-error.ts';
import type { Driver } from './driver.ts';
import { embeddedFolder } from './embedded-folder.ts';
import { lockFolder } from './folder-lock.ts';

export async function openEmbedded(dataDir: string): Promise<Driver> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
    throw new StartupError(`Cannot use DATA_DIR: ${(error as Error).message}.`);
  });
  const release = await lockFolder(dataDir);

  try {
    const folder = embeddedFolder(dataDir);
    if (!existsSync(folder)) await createCluster(folder);
    return embeddedDriver(await openCluster(folder), release);
  } catch (error) {
    await release();
    throw error;
  }
}

export function embeddedDriver(pglite: PGlite, release?: () => Promise<void>): Driver {
  return {
    isEmbedded: true,
    adapter: new PrismaPGlite(pglite),
    query: (sql, values) => pglite.query(sql, values),
    transaction: (work) =>
      pglite.transaction((tx) =>
        work({ run: (script) => tx.exec(script), query: (sql, values) => tx.query(sql, values) }),
      ),
    // PGlite has neither autovacuum nor a checkpointer.
    tidy: async () => {
      await pglite.exec('VACUUM (ANALYZE)');
      await pglite.exec('CHECKPOINT');
    },
    async close() {
      await pglite.close();
      await release?.();
    },
  };
}

async function openCluster(folder: string): Promise<PGlite> {
  try {
    return await PGlite.create(folder);
  } catch {
    throw new StartupError(
      `Cannot open the database in ${folder}. If another version made it, run "drawbridge backup" with that one, and restore into a new DATA_DIR.`,
    );
  }
}

/** Made aside and then moved in, so that an interrupted first start leaves nothing half-made. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}
