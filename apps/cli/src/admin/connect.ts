import { setTimeout } from 'node:timers/promises';
import {
  FolderInUse,
  readAccess,
  readSettings,
  startServer,
  type Settings,
} from '@drawbridge/server';
import { z } from 'zod';
import { AdminClient } from './client.ts';

const PATIENCE_MS = 60_000;
const PING_MS = 10_000;

interface Connection {
  client: AdminClient;
  close?: () => Promise<void>;
}

/** Does the work through the server running on this machine, or else through one of its own. */
export async function withAdmin<Result>(
  work: (client: AdminClient) => Promise<Result>,
): Promise<Result> {
  const { client, close } = await connect(readSettings(process.env));
  try {
    return await work(client);
  } finally {
    await close?.();
  }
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
