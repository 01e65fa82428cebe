import type { AddressInfo } from 'node:net';
import type { AdminAccess } from './admin/local-access.ts';
import { buildApp } from './app.ts';
import { startChores, type Chore } from './chores.ts';
import { DailyPuzzles } from './daily/puzzle.ts';
import { openDatabase, type Database } from './database/open.ts';
import type { Api } from './http/api.ts';
import { RateLimits } from './http/rate-limits.ts';
import { newToken } from './players/tokens.ts';
import { LiveBank } from './questions/live-bank.ts';
import { loadStarterBank } from './questions/starter-bank.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';
import { CLIENT_FOLDER } from './shipped-files.ts';
import { StartupError } from './startup-error.ts';

export interface RunningServer {
  port: number;
  /** How to reach it from this machine. */
  access: AdminAccess;
  close: () => Promise<void>;
}

interface ServerOptions {
  /** Started by the CLI for one command, and not for players. */
  temporary?: boolean;
}

export async function startServer(
  settings: Settings,
  { temporary = false }: ServerOptions = {},
): Promise<RunningServer> {
  const database = await openDatabase(settings);
  try {
    // An admin's shell may lack the STARTER_BANK=off that the real server runs with.
    if (settings.starterBank && (database.isNew || !temporary)) await loadStarterBank(database.db);

    const services = await openServices(settings, database, () => new Date());
    const token = newToken();
    const app = await buildApp(services, { localToken: token, clientFolder: CLIENT_FOLDER });
    const port = await listen(app, settings);
    const stopChores = startChores(choresOf(services, database), app.log);

    return {
      port,
      access: { url: `http://${localHost(settings.host)}:${port}${settings.basePath}`, token },
      async close() {
        await app.close();
        await stopChores();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function openServices(
  settings: Settings,
  { db }: Database,
  clock: () => Date,
): Promise<Services> {
  const bank = new LiveBank(db);
  await bank.refresh();
  return {
    settings,
    db,
    bank,
    dailies: new DailyPuzzles(db),
    limits: new RateLimits(settings.rateLimit),
    clock,
  };
}

function choresOf({ bank }: Services, { tidy }: Database): Chore[] {
  const chores = [{ name: 'reload the bank', everyMs: 1_000, run: () => bank.refresh() }];
  return tidy
    ? [...chores, { name: 'tidy the database', everyMs: 10 * 60_000, run: tidy }]
    : chores;
}

async function listen(app: Api, { host, port }: Settings): Promise<number> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what is using it, or set another PORT.`
        : `Cannot listen on HOST ${host} and PORT ${port}: ${message}.`,
    );
  }
  return (app.server.address() as AddressInfo).port;
}

function localHost(host: string): string {
  if (host === '0.0.0.0') return '127.0.0.1';
  if (host === '::') return '[::1]';
  return host.includes(':') ? `[${host}]` : host;
}
