// V8's flags are set here, as `node` is not ours to start.
import { setFlagsFromString } from 'node:v8';
import type { Settings } from '@drawbridge/server';

/** On a machine with plenty of memory, V8 would let the heap grow to four times what is live. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=30');
}

/** Call before opening a database. */
export function setMemoryFlags({ databaseUrl }: Settings): void {
  // Optimising WebAssembly takes 70 MB for Prisma's query compiler, whose plans are cached anyway,
  // and 500 MB for the embedded database.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');

  // Collecting new objects is so short a job that sharing it among threads costs more than it saves.
  setFlagsFromString('--no-parallel-scavenge');

  // Node 24 would let the space for new objects grow by 130 MB, which the embedded database needs.
  if (!databaseUrl) setFlagsFromString('--semi-space-growth-factor=1');
}
