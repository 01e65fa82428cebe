import { setTimeout } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Services } from './services.ts';
import { endIdleSessions, pruneSessions } from './sessions/upkeep.ts';

const MINUTE_MS = 60_000;

interface Chore {
  name: string;
  everyMs: number;
  run: (services: Services, stopping: AbortSignal) => Promise<unknown> | undefined;
}

/** Each is safe for several servers to do at once. */
const CHORES: Chore[] = [
  { name: 'reload the bank', everyMs: 1_000, run: ({ bank }) => bank.refresh() },
  { name: 'end idle sessions', everyMs: 10 * MINUTE_MS, run: endIdleSessions },
  { name: 'prune old sessions', everyMs: 60 * MINUTE_MS, run: pruneSessions },
  { name: 'tidy the database', everyMs: 10 * MINUTE_MS, run: ({ driver }) => driver.tidy?.() },
];

/** Repeats each chore, never overlapping itself. The function returned stops them and waits. */
export function startChores(services: Services, log: FastifyBaseLogger): () => Promise<void> {
  const stopping = new AbortController();
  const rest = (ms: number) => setTimeout(ms, true, { signal: stopping.signal }).catch(() => false);

  const loops = CHORES.map(async ({ name, everyMs, run }) => {
    while (await rest(everyMs)) {
      await run(services, stopping.signal)?.catch((error: unknown) =>
        log.warn({ err: error }, `Could not ${name}`),
      );
    }
  });

  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
