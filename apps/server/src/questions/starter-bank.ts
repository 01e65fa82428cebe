import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nativeQuestionSchema, type NativeQuestion } from '@drawbridge/contract';
import type { PrismaClient } from '../database/client.ts';
import { takeLock } from '../database/locks.ts';
import { STARTER_BANK_FOLDER } from '../shipped-files.ts';
import { planMerge, writeMerge } from './merge.ts';
import { raiseRevision } from './revision.ts';

const PACK = 'starter';
const CREDIT = 'Model-written for Drawbridge, MIT licence';

export function readStarterBank(): NativeQuestion[] {
  return readdirSync(STARTER_BANK_FOLDER)
    .filter((name) => name.endsWith('.json'))
    .sort()
    .flatMap(
      (name) => JSON.parse(readFileSync(join(STARTER_BANK_FOLDER, name), 'utf8')) as object[],
    )
    .map((question) => nativeQuestionSchema.parse({ ...question, pack: PACK, credit: CREDIT }));
}

/** Adds only what the database has never had, so an admin's changes outlast every restart. */
export async function loadStarterBank(db: PrismaClient): Promise<void> {
  const questions = readStarterBank();

  await db.$transaction(async (tx) => {
    await takeLock(tx, 'bank');
    const { additions } = await planMerge(tx, questions);
    if (additions.length === 0) return;

    // Its answers may be shown, since anyone can read them in the repository.
    await tx.pack.createMany({ data: { name: PACK, reveal: true }, skipDuplicates: true });
    await writeMerge(tx, { additions, updates: [] });
    await raiseRevision(tx);
  });
}
