import { setImmediate } from 'node:timers/promises';
import { Bank, type StoredQuestion } from '@drawbridge/questions';
import type { PrismaClient } from '../database/client.ts';
import { applyCommittedImports } from './imports.ts';
import { readRevision } from './revision.ts';
import { readQuestionPage, toDrawable, type QuestionPage } from './rows.ts';

/** This server's copy of the bank, swapped whole when the database's revision changes. */
export class LiveBank {
  current = new Bank();
  #revision: number | undefined;
  #lastRefresh: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: PrismaClient) {}

  /** Resolves once `current` holds every change made before the call. */
  refresh(): Promise<void> {
    const refresh = this.#lastRefresh.then(() => this.#catchUp());
    // A failure goes to this caller, and must not fail the next one too.
    this.#lastRefresh = refresh.catch(() => undefined);
    return refresh;
  }

  async #catchUp(): Promise<void> {
    let loaded = { bank: this.current, revision: this.#revision };
    // Loading takes many queries, so it counts only if the revision is still the same afterwards.
    for (;;) {
      const { revision, settled } = await readRevision(this.db);
      if (!settled) await applyCommittedImports(this.db);
      else if (revision === loaded.revision) break;
      else loaded = { bank: await Bank.load(drawableQuestions(this.db)), revision };
    }
    this.current = loaded.bank;
    this.#revision = loaded.revision;
  }
}

async function* drawableQuestions(db: PrismaClient): AsyncGenerator<StoredQuestion[]> {
  const packs = await db.pack.findMany({ where: { reveal: true } });
  const revealed = new Set(packs.map(({ name }) => name));

  for (let after: number | undefined = 0; after !== undefined;) {
    const page: QuestionPage = await readQuestionPage(db, after);
    yield page.rows.map((row) => toDrawable(row, revealed.has(row.packName)));
    after = page.next;
    // The embedded database answers without yielding, so moves must be let in between pages.
    await setImmediate();
  }
}
