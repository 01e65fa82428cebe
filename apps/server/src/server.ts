import { setTimeout } from 'node:timers/promises';
import { buildApp } from './app.ts';
import { assignmentContests } from './assignments/contest.ts';
import type { AdminAccess } from './auth/local-access.ts';
import { startChores } from './chores.ts';
import { dailyContests } from './daily/contest.ts';
import { explained, openDatabase, type Database } from './database/open.ts';
import { listen, localHost, stopListening } from './http/listening.ts';
import { Metrics } from './http/metrics.ts';
import { RateLimits } from './http/rate-limits.ts';
import { leagueContests } from './leagues/castle.ts';
import { TokenOwners } from './auth/token-owners.ts';
import { newToken } from './auth/credentials.ts';
import { Scaler } from './pictures/scaler.ts';
import { bankPractice } from './practice/contest.ts';
import { QuestionCache } from './questions/cache.ts';
import { loadStarterBank } from './questions/starter-bank.ts';
import { raceContests } from './races/contest.ts';
import { Contests } from './sessions/contest.ts';
import { sessionQueries } from './sessions/queries.ts';
import type { SessionServices } from './sessions/session.ts';
import { soloContests } from './sets/solo.ts';
import type { Settings } from './settings.ts';
import { CLIENT_FOLDER } from './shipped-files.ts';

const CHORE_GRACE_MS = 500;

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
    const stopChores = startChores(services, app.log, { temporary });

    return {
      port,
      access: { url: `http://${localHost(settings.host)}:${port}${settings.basePath}`, token },
      async close() {
        const choresStopped = stopChores();
        await stopListening(app);
        // Closing the database ends a chore that is still waiting for it.
        await Promise.race([choresStopped, setTimeout(CHORE_GRACE_MS, undefined, { ref: false })]);
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw explained(error);
  }
}

export async function openServices(
  settings: Settings,
  { db, driver }: Database,
  clock: () => Date,
): Promise<SessionServices> {
  const cache = new QuestionCache(db);
  await cache.refresh();
  const limits = new RateLimits(settings.rateLimit);
  const tokenOwners = new TokenOwners(db, limits);
  const services = {
    settings,
    db,
    driver,
    cache,
    limits,
    tokenOwners,
    metrics: new Metrics(),
    scaler: new Scaler(),
    clock,
  };

  const daily = dailyContests(services);
  const contests = new Contests(cache, [
    assignmentContests(services),
    bankPractice(services, daily),
    soloContests(services),
    leagueContests(services),
    daily,
    raceContests(services),
  ]);
  return { ...services, contests, sessions: sessionQueries(driver) };
}
