import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import {
  embeddedFolder,
  FolderInUse,
  readAccess,
  readSettings,
  startServer,
  type Settings,
} from '@drawbridge/server';
import { z } from 'zod';
import type { AdminFlags } from '../command.ts';
import { Failure } from '../failure.ts';
import { AdminClient } from './client.ts';

const PATIENCE_MS = 60_000;
const PING_MS = 10_000;

interface Connection {
  client: AdminClient;
  close?: () => Promise<void>;
}

/** Does the work through the server at `--url`, the one on this machine, or else one of its own. */
export async function withAdmin<Result>(
  { url, dryRun }: AdminFlags & { dryRun?: boolean },
  work: (client: AdminClient) => Promise<Result>,
): Promise<Result> {
  if (url !== undefined) return work(remoteClient(url));

  const settings = readSettings(process.env);
  const isUnborn = !settings.databaseUrl && !existsSync(embeddedFolder(settings.dataDir));
  const { client, close } = await (dryRun && isUnborn ? startScratch : connect)(settings);
  try {
    return await work(client);
  } finally {
    await close?.();
  }
}

function remoteClient(url: string): AdminClient {
  const token = process.env.ADMIN_TOKEN;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Failure('--url must be an address such as https://castle.example.org');
  }
  if (!token) throw new Failure("With --url, set ADMIN_TOKEN to that installation's token.");
  return new AdminClient({ url: url.replace(/\/+$/, ''), token });
}

async function connect(settings: Settings): Promise<Connection> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return (await findRunning(settings)) ?? (await startOwn(settings));
    } catch (error) {
      // The folder's holder is a server that is still starting, or another command.
      if (!(error instanceof FolderInUse) || Date.now() > deadline) throw error;
      await setTimeout(250);
    }
  }
}

async function findRunning(settings: Settings): Promise<Connection | undefined> {
  const access = await readAccess(settings);
  if (!access) return undefined;

  const client = new AdminClient(access);
  return client.get('/ping', z.object({}), AbortSignal.timeout(PING_MS)).then(
    () => ({ client }),
    () => undefined,
  );
}

async function startOwn(settings: Settings): Promise<Connection> {
  const { access, close } = await startServer(
    { ...settings, host: '127.0.0.1', port: 0 },
    { temporary: true },
  );
  return { client: new AdminClient(access), close };
}

/** A dry run on an installation that does not exist yet must not be what creates it. */
async function startScratch(settings: Settings): Promise<Connection> {
  const dataDir = await mkdtemp(join(tmpdir(), 'drawbridge-dry-run-'));
  const { client, close } = await startOwn({ ...settings, dataDir });
  return {
    client,
    async close() {
      await close?.();
      await rm(dataDir, { recursive: true });
    },
  };
}
