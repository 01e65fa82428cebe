import { setFlagsFromString } from 'node:v8';
import type { Settings } from '@drawbridge/server';

/** Keeps a server's memory close to what it needs. Set here, as `node` is not ours to start. */
export function setMemoryFlags({ databaseUrl }: Settings): void {
  // On a machine with plenty of memory, V8 would let the heap grow to four times what is live.
  setFlagsFromString('--heap-growing-percent=30');

  // Optimising Prisma's query compiler takes 70 MB and gains nothing, as its plans are cached. The
  // embedded database is WebAssembly too, and does gain.
  if (databaseUrl) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
}
