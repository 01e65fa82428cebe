import { setTimeout } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';

export interface Chore {
  name: string;
  everyMs: number;
  run: () => Promise<unknown>;
}

/** Repeats each chore, never overlapping itself. The function returned stops them and waits. */
export function startChores(chores: Chore[], log: FastifyBaseLogger): () => Promise<void> {
  const stopping = new AbortController();
  const rest = (ms: number) => setTimeout(ms, true, { signal: stopping.signal }).catch(() => false);

  const loops = chores.map(async ({ name, everyMs, run }) => {
    while (await rest(everyMs)) {
      await run().catch((error: unknown) => log.warn({ err: error }, `Could not ${name}`));
    }
  });

  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
